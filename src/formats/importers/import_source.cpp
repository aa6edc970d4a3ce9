#include "formats/importers/import_source.h"

#include "core/limits.h"
#include "formats/blocks.h"
#include "formats/entries/list_builder.h"
#include "formats/text/text_scan.h"

#include <utility>

namespace wordhall {

ImportSource::ImportSource(QByteArray bytes, QString fileName, const ReadOptions& options,
                           ReadProgress& progress)
    : m_bytes(std::move(bytes)), m_fileName(std::move(fileName)), m_options(options),
      m_progress(progress)
{
    if (m_bytes.startsWith("PK\x03\x04"))
        m_archive = std::make_unique<ZipArchive>(m_bytes);
    else
        decodeAs(options.choices.encoding);
}

void ImportSource::decodeAs(std::optional<Encoding> encoding)
{
    constexpr qsizetype examinedLength = 100;
    m_decoded = decodeAnyText(m_bytes, encoding, bareLanguageCode(m_options.language));
    m_content = QStringView(text()).trimmed();
    if (m_content.endsWith(u"\n```"))
        m_content.chop(4);
    while (m_content.startsWith(u"```") || isCommentLine(m_content.left(examinedLength)))
        m_content = m_content.sliced(firstOf(m_content, u"\n")).trimmed();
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
