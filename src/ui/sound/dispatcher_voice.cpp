#include "ui/sound/voice.h"

#include <QFile>
#include <QLocale>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>

#include <algorithm>
#include <array>
#include <optional>

#if defined(Q_OS_UNIX) && !defined(Q_OS_MACOS)
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace wordhall {
namespace {

/// A connection to Speech Dispatcher, in its protocol SSIP. Its own library crashes when the
/// service ends, and Qt's plugin cancels every program's speech, a screen reader's too.
class DispatcherLine {
    Q_DISABLE_COPY_MOVE(DispatcherLine)

public:
    DispatcherLine() = default;
    ~DispatcherLine() { hangUp(); }

    /// Starts the service if it is not running.
    bool open()
    {
        if (ask("SET self PRIORITY message"))
            return true;
        if (!dial()) {
            QProcess service;
            service.start("speech-dispatcher", {"--spawn", "--communication-method", "unix_socket",
                                                "--socket-path", socketPath()});
            service.waitForFinished(1000 * patienceSeconds);
            dial();
        }
        ask("SET self CLIENT_NAME player:wordhall:voice");
        return ask("SET self PRIORITY message").has_value();
    }

    /// The reply's lines of data; nothing if the command was refused or the line is dead.
    std::optional<QStringList> ask(const QString& command)
    {
        const QByteArray bytes = command.toUtf8() + "\r\n";
        if (m_socket < 0 ||
            send(m_socket, bytes.constData(), size_t(bytes.size()), MSG_NOSIGNAL) != bytes.size())
            return hangUp();
        QStringList data;
        // Each line but the last has a dash after its three-digit code.
        for (QByteArray line = readLine(); line.size() > 3; line = readLine()) {
            if (line.at(3) != '-')
                return line.startsWith('2') ? std::optional(data) : std::nullopt;
            data.append(QString::fromUtf8(line.sliced(4)));
        }
        return hangUp();
    }

private:
    static constexpr int patienceSeconds = 20;

    static QString socketPath()
    {
        const QString given = qEnvironmentVariable("SPEECHD_ADDRESS");
        if (given.startsWith("unix_socket:"))
            return given.section(u':', 1);
        const QString runtime = qEnvironmentVariable(
            "XDG_RUNTIME_DIR",
            QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation));
        return runtime + "/speech-dispatcher/speechd.sock";
    }

    bool dial()
    {
        hangUp();
        sockaddr_un address{.sun_family = AF_UNIX};
        qstrncpy(address.sun_path, QFile::encodeName(socketPath()).constData(),
                 sizeof address.sun_path);
        m_socket = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);
        const timeval patience{.tv_sec = patienceSeconds};
        setsockopt(m_socket, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
        return connect(m_socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
    }

    std::nullopt_t hangUp()
    {
        if (m_socket >= 0)
            close(std::exchange(m_socket, -1));
        m_unread.clear();
        return std::nullopt;
    }

    /// Empty if the line is dead.
    QByteArray readLine()
    {
        while (!m_unread.contains("\r\n")) {
            std::array<char, 4096> block{};
            const ssize_t size = recv(m_socket, block.data(), block.size(), 0);
            if (size <= 0)
                return {};
            m_unread.append(block.data(), size);
        }
        QByteArray line = m_unread.left(m_unread.indexOf("\r\n"));
        m_unread.remove(0, line.size() + 2);
        return line;
    }

    int m_socket = -1;
    QByteArray m_unread;
};

class DispatcherVoice : public Voice {
public:
    QStringList namesFor(const QString& language) override
    {
        if (m_voices.isEmpty() && m_line.open())
            listVoices();
        QList<Known> voices = m_voices;
        voices.removeIf(
            [&language](const Known& voice) { return voice.tag.section(u'-', 0, 0) != language; });
        // eSpeak files regional accents of English ahead of the two usual ones.
        const auto rank = [usual = QLocale(language)](const Known& voice) {
            const QString territory = voice.tag.section(u'-', 1).toUpper();
            return std::tuple(territory != QLocale::territoryToCode(QLocale::system().territory()),
                              !territory.isEmpty() &&
                                  territory != QLocale::territoryToCode(usual.territory()),
                              voice.name.contains(u'+'));
        };
        std::ranges::stable_sort(voices, {}, rank);
        // It also offers a hundred variants of each voice, as in "German+Demonic".
        static const QRegularExpression plainVariant(QStringLiteral("\\+(female|male)[23]$"));
        QStringList names;
        for (const Known& voice : std::as_const(voices)) {
            if (!voice.name.contains(u'+') ||
                (voice.name.startsWith(names.value(0) + u'+') && voice.name.contains(plainVariant)))
                names.append(voice.name);
        }
        names.removeDuplicates();
        return names;
    }

    void say(const QString& text, const QString& name, double rate) override
    {
        const auto voice = std::ranges::find(m_voices, name, &Known::name);
        if (voice == m_voices.end() || !m_line.open())
            return;
        stop();
        m_line.ask("SET self OUTPUT_MODULE " + voice->module);
        m_line.ask("SET self LANGUAGE " + voice->tag);
        m_line.ask("SET self SYNTHESIS_VOICE " + name);
        m_line.ask("SET self RATE " + QString::number(qRound(100 * rate)));
        // One line, which a space keeps from being the lone full stop that ends the text.
        if (m_line.ask("SPEAK"))
            m_line.ask(u' ' + text.simplified() + "\r\n.");
    }

    void stop() override { m_line.ask("CANCEL self"); }

private:
    struct Known {
        QString module;
        QString name;
        /// Such as "en-GB".
        QString tag;
    };

    void listVoices()
    {
        QStringList modules = m_line.ask("GET OUTPUT_MODULE").value_or(QStringList()) +
                              m_line.ask("LIST OUTPUT_MODULES").value_or(QStringList());
        modules.removeDuplicates();
        // The service has this one when it has no other. It can only apologise.
        modules.removeAll("dummy");
        for (const QString& module : std::as_const(modules)) {
            if (!m_line.ask("SET self OUTPUT_MODULE " + module))
                continue;
            for (const QString& line : m_line.ask("LIST SYNTHESIS_VOICES").value_or(QStringList()))
                m_voices.append({module, line.section(u'\t', 0, 0), line.section(u'\t', 1, 1)});
        }
    }

    DispatcherLine m_line;
    QList<Known> m_voices;
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice()
{
    return std::make_unique<DispatcherVoice>();
}

} // namespace wordhall
#endif
