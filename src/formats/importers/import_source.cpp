#include "formats/importers/import_source.h"

#include "core/language_data.h"
#include "core/limits.h"
#include "formats/blocks.h"
#include "formats/text/text_scan.h"

#include <utility>

namespace wordhall {

ImportSource::ImportSource(QByteArray bytes, QString fileName, ReadOptions options)
    : m_bytes(within(limits::wordFileBytes, std::move(bytes))), m_fileName(std::move(fileName)),
      m_options(std::move(options))
{
    if (m_bytes.startsWith("PK\x03\x04"))
        m_archive = std::make_unique<ZipArchive>(m_bytes);
    else
        decodeAs(m_options.choices.encoding);
}

void ImportSource::decodeAs(const QString& encoding)
{
    constexpr qsizetype examinedLength = 100;
    m_decoded = decodeAnyText(m_bytes, encoding, bareLanguageCode(m_options.language));
    m_content = QStringView(text()).trimmed();
    if (m_content.endsWith(u"\n```"))
        m_content.chop(4);
    while (m_content.startsWith(u"```") || isCommentLine(m_content.left(examinedLength)))
        m_content = m_content.sliced(firstOf(m_content, u"\n")).trimmed();
}

void ImportSource::report(qint64 percent)
{
    m_percent = std::max(m_percent, int(percent));
    if (m_options.progress && !m_options.progress(m_percent))
        throw ReadRefused{Formats::tr("Reading was cancelled.")};
}

void ImportSource::spend(qsizetype characters)
{
    // Even an empty cell or row takes some room.
    constexpr qsizetype overhead = 4;
    m_spent += characters + overhead;
    if (m_spent > limits::wordFileBytes)
        throw tooLargeUnpacked();
}

} // namespace wordhall
