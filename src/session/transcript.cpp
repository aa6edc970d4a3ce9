#include "session/transcript.h"

#include "core/printable_text.h"
#include "storage/files/atomic_write.h"
#include "storage/transcript_sections.h"

#include <QFileInfo>

namespace wordhall {

QString Transcript::usualPath() const
{
    const QString chosen = m_storage.preferences().get(preference::transcriptFile);
    return chosen.isEmpty() ? m_storage.folder() + u'/' + transcriptName : chosen;
}

std::optional<Problem> Transcript::open(const QString& path, const WordSource& source)
{
    if (QFileInfo(path).path() == m_storage.folder())
        makePrivateFolder(m_storage.folder());
    if (source.kind == WordSource::Kind::File && QFileInfo(path) == QFileInfo(source.name))
        return Problem{path, 0, tr("The word file cannot also be the output file.")};
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::Append | QIODevice::Text | QIODevice::Unbuffered))
        return Problem{path, 0,
                       tr("The output file cannot be written: %1").arg(file->errorString())};
    if (QFileInfo(path).path() == m_storage.folder())
        file->setPermissions(ownerOnly);
    m_file = std::move(file);
    m_hasFailed = false;
    return std::nullopt;
}

void Transcript::write(const QString& text)
{
    if (!m_file || m_storage.players().removed().contains(m_player))
        return;
    const bool isShared = m_file->fileName() == m_storage.folder() + u'/' + transcriptName;
    QByteArray bytes =
        isShared && m_file->size() != m_end ? transcriptHeading(m_player) : QByteArray();
    for (const QString& line : text.split(u'\n'))
        bytes += withoutControls(line).toUtf8() + '\n';
    const bool isWritten = m_file->write(bytes) >= 0;
    m_end = m_file->size();
    if (isWritten || std::exchange(m_hasFailed, true))
        return;
    const QString cause = tr("The output file cannot be written: %1").arg(m_file->errorString());
    m_storage.tell(Problem{m_file->fileName(), 0, cause}.message());
}

} // namespace wordhall
