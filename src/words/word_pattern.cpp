#include "words/word_pattern.h"

namespace wordhall {

Result<WordPattern> WordPattern::parse(const QString& text, const Alphabet& alphabet)
{
    WordPattern pattern;
    for (const QChar unit : text.normalized(QString::NormalizationForm_C)) {
        if (unit == u'?' || unit == u'_' || unit == u'.') {
            pattern.m_pattern += u'?';
        } else if (unit == u'*') {
            pattern.m_pattern += unit;
        } else if (unit.isLetter()) {
            pattern.m_pattern += alphabet.keysOf(QStringView(&unit, 1));
        } else if (!unit.isSpace() && !unit.isMark()) {
            return Problem{.cause = tr("“%1” cannot be part of a pattern. Use letters, ? for any "
                                       "one letter and * for any number of letters.")
                                        .arg(unit)};
        }
    }
    return pattern;
}

bool WordPattern::matches(QStringView keys) const
{
    if (m_pattern.isEmpty())
        return true;
    // Only the latest star ever needs to take more letters, so the time stays polynomial.
    qsizetype afterStar = -1;
    qsizetype starEnd = 0;
    qsizetype at = 0;
    for (qsizetype key = 0; key < keys.size();) {
        const QChar wanted = at < m_pattern.size() ? m_pattern.at(at) : QChar();
        if (wanted == u'*') {
            afterStar = ++at;
            starEnd = key;
        } else if (wanted == u'?' || wanted == keys[key]) {
            ++at;
            ++key;
        } else if (afterStar >= 0) {
            at = afterStar;
            key = ++starEnd;
        } else {
            return false;
        }
    }
    while (at < m_pattern.size() && m_pattern.at(at) == u'*')
        ++at;
    return at == m_pattern.size();
}

} // namespace wordhall
