#pragma once

#include "ui/sound/voice.h"

#include <QHash>
#include <QObject>

#include <functional>
#include <memory>
#include <optional>

class QThread;

namespace wordhall {

/// Says words in their own language. The engine starts on first use, on a thread of its own.
class Speaker : public QObject {
    Q_OBJECT

public:
    using VoiceFactory = std::function<std::unique_ptr<Voice>()>;
    enum class Pace { Usual, Slower };
    struct Choices {
        /// The chosen voices' names. A language with none of them gets its most fitting voice.
        QStringList voices;
        /// From -2, the slowest, to 2.
        int speed = 0;
    };

    explicit Speaker(QObject* parent = nullptr);
    ~Speaker() override;

    /// Until this is called there is no voice.
    void setVoiceFactory(VoiceFactory factory);
    void setChoices(const Choices& choices) { m_choices = choices; }

    /// Nothing while the engine is still being asked; voicesFound() follows.
    std::optional<QStringList> voicesFor(const QString& language);
    /// Replaces whatever is being said or is waiting to be.
    void say(const QString& text, const QString& language, Pace pace = Pace::Usual);
    void stop();

    /// That `language` has no voice, and how to get one on this system.
    static QString howToGetAVoice(const QString& language);

signals:
    void voicesFound(const QString& language);

private:
    struct Saying {
        QString text;
        QString language;
        Pace pace = Pace::Usual;
    };
    class Engine;

    void withVoice(std::function<void(Voice*)> work);
    void stopEngine();

    VoiceFactory m_factory;
    Choices m_choices;
    QThread* m_thread = nullptr;
    Engine* m_engine = nullptr;
    QHash<QString, std::optional<QStringList>> m_voices;
    std::optional<Saying> m_waiting;
};

/// The speaker that widgets use. It lives as long as the application.
Speaker& speaker();

} // namespace wordhall
