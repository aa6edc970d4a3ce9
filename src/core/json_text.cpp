#include "core/json_text.h"

#include <array>
#include <charconv>

namespace wordhall {

void appendNumber(QString& text, qint64 number)
{
    std::array<char, 20> digits{};
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    for (const char* digit = digits.data(); digit != end; ++digit)
        text += QLatin1Char(*digit);
}

JsonText& JsonText::operator<<(QLatin1String syntax)
{
    m_text += syntax;
    m_isAtStart = syntax.endsWith(u'[');
    return *this;
}

JsonText& JsonText::operator<<(qint64 number)
{
    appendNumber(m_text, number);
    m_isAtStart = false;
    return *this;
}

JsonText& JsonText::operator<<(QStringView string)
{
    m_text += u'"';
    for (const QChar unit : string) {
        if (unit == u'"' || unit == u'\\')
            m_text.append(u'\\').append(unit);
        else if (unit < u' ' || (unit >= u'\x7f' && unit <= u'\x9f'))
            m_text += QString::asprintf("\\u%04x", unit.unicode());
        else
            m_text += unit;
    }
    m_text += u'"';
    m_isAtStart = false;
    return *this;
}

JsonText& JsonText::operator<<(const QStringList& strings)
{
    *this << QLatin1String("[");
    for (const QString& string : strings)
        item() << QStringView(string);
    return *this << QLatin1String("]");
}

JsonText& JsonText::item()
{
    if (!m_isAtStart)
        m_text += u',';
    return *this;
}

QString JsonText::take()
{
    QString text = std::exchange(m_text, {});
    m_text.reserve(text.size());
    return text;
}

} // namespace wordhall
