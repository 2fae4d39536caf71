#include "formats/text_file.h"

#include "formats/input_error.h"

#include <QCoreApplication>
#include <QFile>
#include <QFileInfo>
#include <QLocale>
#include <QStringDecoder>

namespace holecard {
namespace {

struct TextFile {
    Q_DECLARE_TR_FUNCTIONS(TextFile)
};

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    if (const auto marked = QStringConverter::encodingForData(bytes)) {
        return *marked;
    }
    // Our formats begin with an ASCII character, whose zero bytes give the width and the byte order away.
    const auto zeroAt = [&](qsizetype index) { return index < bytes.size() && bytes[index] == '\0'; };
    if (zeroAt(0)) {
        return zeroAt(1) ? QStringConverter::Utf32BE : QStringConverter::Utf16BE;
    }
    if (zeroAt(1)) {
        return zeroAt(2) ? QStringConverter::Utf32LE : QStringConverter::Utf16LE;
    }
    return QStringConverter::Utf8;
}

} // namespace

QString readTextFile(const QString& path, qint64 largestSize) {
    if (QFileInfo(path).isDir()) {
        throw InputError(TextFile::tr("%1 is a folder, not a file.").arg(quotedPath(path)));
    }
    QFile file(path);
    const QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.read(largestSize + 1) : QByteArray();
    if (file.error() != QFile::NoError) {
        throw InputError(TextFile::tr("Cannot read %1: %2.").arg(quotedPath(path), file.errorString()));
    }
    if (bytes.size() > largestSize) {
        throw InputError(TextFile::tr("%1 is too large. The limit is %2.")
                             .arg(quotedPath(path), QLocale().formattedDataSize(largestSize, 0)));
    }
    // Bytes that are no text become replacement characters, so the parser can name the line that has them.
    QString text = QStringDecoder(encodingOf(bytes))(bytes);
    return text.replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace holecard
