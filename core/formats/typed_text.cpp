#include "formats/typed_text.h"

namespace holecard {

QString plainText(QString typed) {
    // Normalising alone would make 41/2 of 4½, and 106 of 10⁶.
    static const QRegularExpression power(R"(([\x{b2}\x{b3}\x{b9}\x{2070}\x{2074}-\x{2079}]+))");
    const QString normalised =
        typed.replace(u'½', ".5").replace(power, "^\\1").normalized(QString::NormalizationForm_KC).toLower();
    QString text;
    for (const QChar character : normalised) {
        if (character.isDigit()) {
            text += QString::number(character.digitValue());
        } else if (character.category() == QChar::Punctuation_Dash || character == u'−') {
            text += u'-';
        } else if (character == u'’') {
            text += u'\'';
        } else if (character == u'、') {
            text += u',';
        } else if (character.category() != QChar::Other_Format) {
            text += character;
        }
    }
    return text.simplified();
}

Wording::Wording(QString pattern)
    : m_pattern(QRegularExpression(QRegularExpression::anchoredPattern(pattern.replace(u' ', "[ _-]?")))) {}

std::optional<QString> Wording::partOf(const QString& text) const {
    if (!m_pattern) {
        return std::nullopt;
    }
    const QRegularExpressionMatch match = m_pattern->match(text);
    return match.hasMatch() ? std::optional(match.captured(match.lastCapturedIndex())) : std::nullopt;
}

QStringList itemsOf(const QString& text) {
    static const QRegularExpression brackets(R"(^[\[({] ?| ?[,;]? ?[\])}]?$)");
    static const QRegularExpression separator(" ?[,;/|] ?| ");
    return plainText(text).remove(brackets).split(separator);
}

QDate dateIn(const QString& typed) {
    QString text = plainText(typed);
    if (text == u"today") {
        return QDate::currentDate();
    }
    const QDate date = QDate::fromString(text.replace(u'/', u'-').replace(u'.', u'-'), "yyyy-M-d");
    return date.year() >= 1 ? date : QDate();
}

} // namespace holecard
