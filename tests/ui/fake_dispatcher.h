#pragma once

#include <QFile>
#include <QMutex>
#include <QStringList>

#include <atomic>
#include <thread>

#ifdef Q_OS_LINUX
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

namespace wordhall::testing {

/// Answers one client on a socket as Speech Dispatcher would, until it is destroyed.
class FakeDispatcher {
    Q_DISABLE_COPY_MOVE(FakeDispatcher)

public:
    explicit FakeDispatcher(const QString& path) : m_listener(socket(AF_UNIX, SOCK_STREAM, 0))
    {
        QFile::remove(path);
        sockaddr_un address{.sun_family = AF_UNIX};
        qstrncpy(address.sun_path, QFile::encodeName(path).constData(), sizeof address.sun_path);
        if (bind(m_listener, reinterpret_cast<sockaddr*>(&address), sizeof address) != 0 ||
            listen(m_listener, 1) != 0)
            qFatal("Cannot listen on %s", qPrintable(path));
        m_thread = std::thread([this] { serve(); });
    }

    ~FakeDispatcher()
    {
        for (const int end : {m_listener, m_client.load()})
            shutdown(end, SHUT_RDWR);
        m_thread.join();
        for (const int end : {m_listener, m_client.load()})
            close(end);
    }

    QStringList heard() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_heard;
    }

private:
    void serve()
    {
        m_client = accept(m_listener, nullptr, nullptr);
        QByteArray line;
        for (char byte = 0; read(m_client, &byte, 1) == 1;) {
            if (!(line += byte).endsWith("\r\n"))
                continue;
            const QMutexLocker lock(&m_mutex);
            m_heard.append(QString::fromUtf8(std::exchange(line, {}).chopped(2)));
            const QByteArray data = m_heard.last() == u"LIST OUTPUT_MODULES" ? "250-fake\r\n"
                                    : m_heard.last() == u"LIST SYNTHESIS_VOICES"
                                        ? "249-English\ten-GB\tnone\r\n"
                                        : "";
            const QByteArray reply =
                m_heard.last().startsWith(u' ') ? QByteArray() : data + "200 OK\r\n";
            send(m_client, reply.constData(), size_t(reply.size()), MSG_NOSIGNAL);
        }
    }

    int m_listener;
    std::atomic<int> m_client = -1;
    std::thread m_thread;
    mutable QMutex m_mutex;
    QStringList m_heard;
};

} // namespace wordhall::testing
#endif
