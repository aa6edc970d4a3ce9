#include "core/letter_case.h"

namespace wordhall {
namespace {

constexpr QChar dottedCapitalI = u'İ';
constexpr QChar dotlessSmallI = u'ı';

bool hasDotlessI(QStringView language)
{
    return language == u"tr" || language == u"az";
}

// Qt lowers every capital sigma to the form that belongs inside a word.
void restoreFinalSigmas(QString& text)
{
    for (qsizetype at = text.indexOf(u'σ', 1); at > 0; at = text.indexOf(u'σ', at + 1)) {
        const bool endsWord = at + 1 == text.size() || !text.at(at + 1).isLetter();
        if (endsWord && text.at(at - 1).isLetter())
            text[at] = u'ς';
    }
}

} // namespace

QString lowerCased(const QString& text, QStringView language)
{
    QString lower = text;
    if (hasDotlessI(language))
        lower.replace(u'I', dotlessSmallI);
    lower.replace(dottedCapitalI, u'i');
    lower = std::move(lower).toLower();
    restoreFinalSigmas(lower);
    return lower;
}

QString upperCased(const QString& text, QStringView language)
{
    if (!hasDotlessI(language))
        return text.toUpper();
    return QString(text).replace(u'i', dottedCapitalI).toUpper();
}

} // namespace wordhall
