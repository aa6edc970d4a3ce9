#include "storage/transcript_sections.h"

#include <QFile>
#include <QRegularExpression>

namespace wordhall {
namespace {

/// Releases 1.0 and 1.1 wrote no headings, but began each sitting by greeting its player.
bool isGreeting(const QString& line)
{
    static const QRegularExpression greeting(
        "^(Welcome|Willkommen|Bienvenue|Te revoilà|¡Te damos|¡Hola de nuevo).*, .*!$");
    return line.contains(greeting);
}

bool namesPlayer(QString line, const Profile& player)
{
    const QString& name = player.name;
    if (line.endsWith(u'!'))
        line = line.chopped(1).trimmed();
    return !name.isEmpty() &&
           (line.endsWith(", " + name) || line.endsWith("? " + name, Qt::CaseInsensitive));
}

} // namespace

QByteArray transcriptHeading(const QString& playerId)
{
    return "[player " + playerId.toUtf8() + "]\n";
}

void eraseFromTranscript(const QString& folder, const Profile& player)
{
    static const QRegularExpression heading(R"(^\[player ([a-z0-9-]*)\]$)");
    QFile file(folder + u'/' + transcriptName);
    if (!file.open(QIODevice::ReadWrite | QIODevice::ExistingOnly))
        return;
    QByteArray kept;
    bool hasHeadings = false;
    bool isTheirs = false;
    while (!file.atEnd()) {
        const QByteArray bytes = file.readLine();
        const QString line = QString::fromUtf8(bytes).trimmed();
        if (const QRegularExpressionMatch match = heading.match(line); match.hasMatch()) {
            hasHeadings = true;
            isTheirs = player.owns(match.captured(1));
        } else if (!hasHeadings && isGreeting(line)) {
            isTheirs = namesPlayer(line, player);
        }
        if (!isTheirs && (hasHeadings || !namesPlayer(line, player)))
            kept += bytes;
    }
    // In place, because a game in another window may have the file open.
    if (kept.size() < file.size() && file.seek(0) && file.write(kept) == kept.size())
        file.resize(kept.size());
}

} // namespace wordhall
