#include "ui/sound/sounds.h"

#ifdef Q_OS_WIN

#include <array>

#include <qt_windows.h>
// This needs the types of the header above.
#include <mmsystem.h>

void wordhall::playOnSystem(Sound sound)
{
    // Windows reads the bytes while it plays.
    static const std::array waves{waveOf(Sound::Hit), waveOf(Sound::Miss), waveOf(Sound::Win)};
    PlaySoundA(waves.at(size_t(sound)).constData(), nullptr,
               SND_MEMORY | SND_ASYNC | SND_NODEFAULT);
}

#else

#include <QCoreApplication>
#include <QFile>
#include <QPointer>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <utility>

namespace wordhall {
namespace {

/// Plays one sound at a time through the first of the system's players that works.
class SoundProcess : public QObject {
public:
    explicit SoundProcess(QObject* parent) : QObject(parent)
    {
        for (const char* name : {"afplay", "paplay", "pw-play", "aplay"})
            m_players.append(QStandardPaths::findExecutable(QLatin1String(name)));
        m_players.removeAll(QString());
        m_process.setStandardOutputFile(QProcess::nullDevice());
        m_process.setStandardErrorFile(QProcess::nullDevice());
        connect(&m_process, &QProcess::finished, this, [this](int code, QProcess::ExitStatus exit) {
            // A sound that a newer one has cut short did not fail.
            if (m_next.isEmpty() && (exit != QProcess::NormalExit || code != 0))
                tryNextPlayer();
            else
                startNext();
        });
        connect(
            &m_process, &QProcess::errorOccurred, this,
            [this](QProcess::ProcessError error) {
                if (error == QProcess::FailedToStart)
                    tryNextPlayer();
            },
            Qt::QueuedConnection);
    }

    ~SoundProcess() override
    {
        m_process.disconnect(this);
        m_process.close();
    }

    void play(Sound sound)
    {
        if (m_players.isEmpty() || !m_folder.isValid())
            return;
        m_next = m_folder.filePath(QString::number(int(sound)) + ".wav");
        if (QFile file(m_next); file.open(QIODevice::NewOnly))
            file.write(waveOf(sound));
        if (m_process.state() == QProcess::NotRunning)
            startNext();
        else
            m_process.kill();
    }

private:
    void startNext()
    {
        m_failures = 0;
        if (!m_next.isEmpty())
            m_process.start(m_players.first(), {std::exchange(m_next, {})});
    }

    void tryNextPlayer()
    {
        m_players.append(m_players.takeFirst());
        if (++m_failures < m_players.size() && m_process.state() == QProcess::NotRunning)
            m_process.start(m_players.first(), m_process.arguments());
    }

    QStringList m_players;
    QTemporaryDir m_folder;
    QString m_next;
    int m_failures = 0;
    QProcess m_process;
};

} // namespace

void playOnSystem(Sound sound)
{
    static QPointer<SoundProcess> player;
    if (!player)
        player = new SoundProcess(QCoreApplication::instance());
    player->play(sound);
}

} // namespace wordhall

#endif
