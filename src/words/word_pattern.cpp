#include "words/word_pattern.h"

namespace wordhall {

std::optional<WordPattern::Step> WordPattern::parseChoice(QStringView text,
                                                          const Alphabet& alphabet)
{
    const bool excludes = text.startsWith(u'^') || text.startsWith(u'!');
    Step step{excludes ? Step::Kind::NoneOf : Step::Kind::OneOf, {}};
    for (qsizetype at = excludes ? 1 : 0; at < text.size(); ++at) {
        if (text[at] == u'-' && !step.keys.isEmpty() && at + 1 < text.size()) {
            const QString last = alphabet.keysOf(text.sliced(++at, 1)).left(1);
            const QString order = alphabet.keyboardFor(step.keys.back() + last);
            const qsizetype from = order.indexOf(step.keys.back());
            if (last.isEmpty() || order.indexOf(last) < from)
                return std::nullopt;
            step.keys += order.first(order.indexOf(last) + 1).sliced(from);
        } else if (text[at].isLetter()) {
            step.keys += alphabet.keysOf(text.sliced(at, 1));
        } else if (!text[at].isSpace() && text[at] != u',') {
            return std::nullopt;
        }
    }
    return step.keys.isEmpty() ? std::nullopt : std::optional(step);
}

Result<WordPattern> WordPattern::parse(const QString& text, const Alphabet& alphabet)
{
    WordPattern pattern;
    const QString units = text.normalized(QString::NormalizationForm_C);
    for (qsizetype at = 0; at < units.size(); ++at) {
        const QChar unit = units.at(at);
        if (unit == u'?' || unit == u'_' || unit == u'.') {
            pattern.m_steps.append({Step::Kind::NoneOf, {}});
        } else if (unit == u'*') {
            pattern.m_steps.append({Step::Kind::Run, {}});
        } else if (unit == u'[') {
            const qsizetype end = units.indexOf(u']', at);
            const std::optional<Step> choice =
                end < 0 ? std::nullopt : parseChoice(units.mid(at + 1, end - at - 1), alphabet);
            if (!choice)
                return Problem{.cause = tr("Write a choice of letters as [aeiou].")};
            pattern.m_steps.append(*choice);
            at = end;
        } else if (unit.isLetter()) {
            for (const QChar key : alphabet.keysOf(QStringView(&unit, 1)))
                pattern.m_steps.append({Step::Kind::Fixed, key});
        } else if (!unit.isSpace() && !unit.isMark()) {
            return Problem{.cause = tr("“%1” cannot be part of a pattern. Use letters, ? for any "
                                       "one letter and * for any number of letters.")
                                        .arg(unit)};
        }
    }
    return pattern;
}

QString WordPattern::fixedLetters() const
{
    QString letters;
    for (const Step& step : m_steps) {
        if (step.kind == Step::Kind::Fixed)
            letters += step.keys;
    }
    return letters;
}

std::optional<quint32> WordPattern::fixedPlacesIn(QStringView keys) const
{
    if (m_steps.isEmpty())
        return 0;
    // Only the latest run ever needs to take more letters, so the time stays polynomial.
    qsizetype afterRun = -1;
    qsizetype runEnd = 0;
    quint32 fixedBeforeRun = 0;
    quint32 fixed = 0;
    qsizetype at = 0;
    for (qsizetype key = 0; key < keys.size();) {
        const Step* step = at < m_steps.size() ? &m_steps.at(at) : nullptr;
        if (step && step->kind == Step::Kind::Run) {
            afterRun = ++at;
            runEnd = key;
            fixedBeforeRun = fixed;
        } else if (step && step->takes(keys[key])) {
            if (step->kind == Step::Kind::Fixed && key < 32)
                fixed |= 1U << key;
            ++at;
            ++key;
        } else if (afterRun >= 0) {
            at = afterRun;
            key = ++runEnd;
            fixed = fixedBeforeRun;
        } else {
            return std::nullopt;
        }
    }
    while (at < m_steps.size() && m_steps.at(at).kind == Step::Kind::Run)
        ++at;
    return at == m_steps.size() ? std::optional(fixed) : std::nullopt;
}

} // namespace wordhall
