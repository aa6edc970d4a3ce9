#pragma once

#include "ui/sound/speaker.h"

#include <QList>
#include <QMutex>

#include <memory>
#include <utility>

namespace wordhall::testing {

/// While it lives, the speaker has two voices for each of some languages, which only keep a record.
class FakeVoice {
    Q_DISABLE_COPY_MOVE(FakeVoice)

public:
    struct Said {
        QString text;
        QString voice;
        double rate = 0;
    };

    explicit FakeVoice(QStringList languages = {"en"}) : m_languages(std::move(languages))
    {
        speaker().setVoiceFactory([this] { return std::make_unique<Engine>(*this); });
    }
    ~FakeVoice() { speaker().setVoiceFactory({}); }

    bool hasStarted() const { return m_starts.loadAcquire() > 0; }
    QList<Said> said() const
    {
        const QMutexLocker lock(&m_mutex);
        return m_said;
    }
    Said last() const { return said().value(said().size() - 1); }

private:
    class Engine : public Voice {
    public:
        explicit Engine(FakeVoice& record) : m_record(record) { record.m_starts.ref(); }

        QStringList namesFor(const QString& language) override
        {
            if (!m_record.m_languages.contains(language))
                return {};
            return {language + " one", language + " two"};
        }
        void say(const QString& text, const QString& name, double rate) override
        {
            const QMutexLocker lock(&m_record.m_mutex);
            m_record.m_said.append({text, name, rate});
        }
        void stop() override {}

    private:
        FakeVoice& m_record;
    };

    QStringList m_languages;
    QAtomicInt m_starts;
    mutable QMutex m_mutex;
    QList<Said> m_said;
};

} // namespace wordhall::testing
