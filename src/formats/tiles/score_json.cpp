#include "formats/tiles/score_json.h"

#include "formats/messages.h"
#include "formats/text/text_scan.h"

#include <optional>

namespace wordhall {
namespace {

class ScoreJsonReader {
public:
    explicit ScoreJsonReader(QStringView text) : m_rest(text) {}

    Result<QList<LetterPair>> read()
    {
        QList<LetterPair> pairs;
        if (!take(u'{'))
            return syntaxProblem();
        while (!take(u'}')) {
            const int line = m_line;
            const std::optional<QString> letter = takeScalar();
            const std::optional<QString> number = take(u':') ? takeScalar() : std::nullopt;
            if (!letter || !number || (!take(u',') && !m_rest.startsWith(u'}')))
                return syntaxProblem();
            pairs.append({line, *letter, *number});
        }
        skipSpaceAndComments();
        if (!m_rest.isEmpty())
            return syntaxProblem();
        return pairs;
    }

private:
    Problem syntaxProblem() const
    {
        return {{},
                m_line,
                Formats::tr("This is not a complete JSON object of letters and numbers, such as "
                            "{\"A\": 1, \"B\": 3}.")};
    }

    void skipSpaceAndComments()
    {
        while (!m_rest.isEmpty()) {
            if (m_rest.startsWith(u"//") || m_rest.startsWith(u'#') || m_rest.startsWith(u"```")) {
                m_rest = m_rest.sliced(firstOf(m_rest, u"\n"));
            } else if (m_rest.front().isSpace()) {
                m_line += m_rest.front() == u'\n';
                m_rest = m_rest.sliced(1);
            } else {
                return;
            }
        }
    }

    bool take(QChar wanted)
    {
        skipSpaceAndComments();
        const bool isThere = m_rest.startsWith(wanted);
        m_rest = m_rest.sliced(isThere ? 1 : 0);
        return isThere;
    }

    std::optional<QString> takeScalar()
    {
        if (take(u'"'))
            return takeString(u"\"\n");
        if (take(u'\''))
            return takeString(u"'\n");
        if (take(u'“'))
            return takeString(u"”\n");
        const QStringView token = m_rest.first(firstOf(m_rest, u" \t\n,:{}[]\""));
        m_rest = m_rest.sliced(token.size());
        return token.isEmpty() ? std::nullopt : std::optional(token.toString());
    }

    /// Only \uXXXX is unescaped, as no other escape can be part of a letter or a number.
    std::optional<QString> takeString(QStringView quoteOrLineEnd)
    {
        constexpr qsizetype escapeLength = 6;
        const QStringView content = m_rest.first(firstOf(m_rest, quoteOrLineEnd));
        if (!m_rest.sliced(content.size()).startsWith(quoteOrLineEnd.front()))
            return std::nullopt;
        m_rest = m_rest.sliced(content.size() + 1);
        QString text;
        for (QStringView rest = content; !rest.isEmpty();) {
            bool isEscape = rest.size() >= escapeLength && rest.startsWith(u"\\u");
            const ushort code = isEscape ? rest.sliced(2, 4).toUShort(&isEscape, 16) : 0;
            text += isEscape ? QChar(code) : rest.front();
            rest = rest.sliced(isEscape ? escapeLength : 1);
        }
        return text;
    }

    QStringView m_rest;
    int m_line = 1;
};

} // namespace

Result<QList<LetterPair>> parseScoreJson(QStringView text)
{
    return ScoreJsonReader(text).read();
}

} // namespace wordhall
