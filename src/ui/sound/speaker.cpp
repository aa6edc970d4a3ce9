#include "ui/sound/speaker.h"

#include "words/languages.h"

#include <QCoreApplication>
#include <QPointer>
#include <QThread>

#include <algorithm>
#include <utility>

namespace wordhall {

/// Holds the voice on its thread.
class Speaker::Engine : public QObject {
public:
    std::unique_ptr<Voice> voice;
};

Speaker::Speaker(QObject* parent) : QObject(parent)
{
    // Qt's speech plugins are unloaded before the application deletes its children.
    connect(QCoreApplication::instance(), &QCoreApplication::aboutToQuit, this,
            &Speaker::stopEngine);
}

Speaker::~Speaker()
{
    stopEngine();
}

void Speaker::setVoiceFactory(VoiceFactory factory)
{
    stopEngine();
    m_factory = std::move(factory);
}

void Speaker::stopEngine()
{
    m_voices.clear();
    m_waiting.reset();
    m_factory = {};
    if (!m_thread)
        return;
    m_thread->quit();
    // A speech service that hangs must not keep the program from closing.
    constexpr int patienceMs = 5000;
    if (m_thread->wait(patienceMs))
        delete m_thread;
    m_thread = nullptr;
    m_engine = nullptr;
}

void Speaker::withVoice(std::function<void(Voice*)> work)
{
    if (!m_thread) {
        m_thread = new QThread;
        m_engine = new Engine;
        m_engine->moveToThread(m_thread);
        connect(m_thread, &QThread::finished, m_engine, &QObject::deleteLater);
        m_thread->start();
        QMetaObject::invokeMethod(
            m_engine, [engine = m_engine, make = m_factory] { engine->voice = make(); });
    }
    QMetaObject::invokeMethod(
        m_engine, [engine = m_engine, work = std::move(work)] { work(engine->voice.get()); });
}

std::optional<QStringList> Speaker::voicesFor(const QString& language)
{
    if (!m_factory)
        return QStringList();
    if (m_voices.contains(language))
        return m_voices.value(language);
    m_voices.insert(language, std::nullopt);
    withVoice([self = QPointer(this), language](Voice* voice) {
        const QStringList names = voice ? voice->namesFor(language) : QStringList();
        QMetaObject::invokeMethod(self, [self, language, names] {
            if (!self->m_voices.contains(language))
                return;
            self->m_voices.insert(language, names);
            if (self->m_waiting) {
                const Saying waiting = *self->m_waiting;
                self->say(waiting.text, waiting.language, waiting.pace);
            }
            emit self->voicesFound(language);
        });
    });
    return std::nullopt;
}

void Speaker::say(const QString& text, const QString& language, Pace pace)
{
    const std::optional<QStringList> names = voicesFor(language);
    if (!names) {
        m_waiting = Saying{text, language, pace};
        return;
    }
    m_waiting.reset();
    if (names->isEmpty())
        return;
    const auto chosen = std::find_first_of(names->begin(), names->end(), m_choices.voices.cbegin(),
                                           m_choices.voices.cend());
    const QString name = chosen == names->end() ? names->first() : *chosen;
    // An engine's own pace suits a practised listener, not a child with a new word.
    const double usual = -0.2 + 0.2 * std::clamp(m_choices.speed, -2, 2);
    const double rate = pace == Pace::Slower ? usual - 0.4 : usual;
    withVoice([text, name, rate](Voice* voice) { voice->say(text, name, std::max(-1.0, rate)); });
}

void Speaker::stop()
{
    m_waiting.reset();
    if (m_thread) {
        withVoice([](Voice* voice) {
            if (voice)
                voice->stop();
        });
    }
}

QString Speaker::howToGetAVoice(const QString& language)
{
#if defined(Q_OS_WIN)
    const QString how = tr("Add one in Windows Settings, under Time & language, Speech.");
#elif defined(Q_OS_MACOS)
    const QString how = tr("Add one in System Settings, under Accessibility, Spoken Content.");
#else
    const QString how = tr("Install the package speech-dispatcher-espeak-ng.");
#endif
    return tr("This computer has no voice for %1.").arg(nativeLanguageName(language)) + u' ' + how;
}

Speaker& speaker()
{
    static QPointer<Speaker> shared;
    if (!shared)
        shared = new Speaker(QCoreApplication::instance());
    return *shared;
}

} // namespace wordhall
