#pragma once

#include <QString>

namespace wordhall {

/// A tag, a stretch of text, or neither.
struct HtmlToken {
    QStringView name;
    QStringView attributes;
    bool isEnd = false;
    /// Still with its entities.
    QStringView text;

    /// `names` are divided by spaces.
    bool isOneOf(QStringView names) const;
    /// A count of at least 1 and at most `most`.
    int countAttribute(QStringView wanted, int most) const;
};

/// Walks through HTML as programs really write it, which an XML parser would refuse. Scripts,
/// styles and comments are passed over.
class HtmlTokenizer {
public:
    explicit HtmlTokenizer(QStringView html) : m_rest(html) {}

    bool next(HtmlToken& token);
    qsizetype remaining() const { return m_rest.size(); }

private:
    void skipPast(QStringView end);

    QStringView m_rest;
};

QString withoutEntities(QStringView text);

/// The text of a piece of HTML, with spaces for its line breaks.
QString htmlAsPlainText(QStringView html);

} // namespace wordhall
