#include "desktop/look/typefaces.h"

#include <QFontDatabase>
#include <QResource>
#include <QThreadPool>

namespace holecard::typefaces {
namespace {

/// Their names differ between builds of a typeface, so the files are asked.
struct Families {
    QString text;
    QString display;
};

QString loadFace(const QString& name) {
    // Given a path, Qt would copy the file to the heap.
    const int id = QFontDatabase::addApplicationFontFromData(QResource(":/typefaces/" + name).uncompressedData());
    return QFontDatabase::applicationFontFamilies(id).value(0);
}

/// All at once, since each new face makes Qt forget the fonts that it has prepared.
const Families& loadedFamilies() {
    static const Families families = [] {
        // Makes Qt list the system's fonts now. Listed later, an Inter among them would replace ours.
        QFontDatabase::families();
        loadFace("text-semibold");
        loadFace("text-bold");
        return Families{.text = loadFace("text-regular"), .display = loadFace("display-bold")};
    }();
    return families;
}

} // namespace

void listSystemFontsAhead() {
    QThreadPool::globalInstance()->start([] { QFontDatabase::families(); });
}

QString text() {
    return loadedFamilies().text;
}

QString display() {
    return loadedFamilies().display;
}

} // namespace holecard::typefaces
