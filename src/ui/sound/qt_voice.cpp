#include "ui/sound/voice.h"

#ifdef WORDHALL_QT_SPEECH

#include <QHash>
#include <QLocale>
#include <QRegularExpression>
#include <QtTextToSpeech/qtexttospeech.h>
#include <QtTextToSpeech/qvoice.h>

#include <algorithm>
#include <tuple>

namespace wordhall {
namespace {

class QtVoice : public Voice {
public:
    QStringList namesFor(const QString& language) override
    {
        QStringList names;
        for (const QLocale& locale : localesFor(language)) {
            m_speech.setLocale(locale);
            for (const QVoice& voice : worthOffering(names.isEmpty())) {
                names.append(voice.name());
                m_voices.insert(voice.name(), voice);
            }
        }
        names.removeDuplicates();
        return names;
    }

    void say(const QString& text, const QString& name, double rate) override
    {
        const QVoice voice = m_voices.value(name);
        m_speech.setLocale(voice.locale());
        m_speech.setVoice(voice);
        m_speech.setRate(rate);
        m_speech.say(text);
    }

    void stop() override
    {
        // Speech Dispatcher would silence a screen reader too.
        if (m_speech.state() == QTextToSpeech::Speaking)
            m_speech.stop();
    }

private:
    /// The player's own country first, then the language's usual one.
    QList<QLocale> localesFor(const QString& language) const
    {
        const QLocale usual(language);
        QList<QLocale> locales = m_speech.availableLocales();
        locales.removeIf([&usual](const QLocale& locale) {
            return locale.language() != usual.language() || usual.language() == QLocale::C;
        });
        const auto rank = [&usual](const QLocale& locale) {
            return std::tuple(locale.territory() != QLocale::system().territory(),
                              locale.territory() != usual.territory(), locale.name());
        };
        std::sort(locales.begin(), locales.end(), [&rank](const auto& left, const auto& right) {
            return rank(left) < rank(right);
        });
        return locales;
    }

    /// eSpeak offers a hundred variants of each voice, as in "German+Demonic", and files regional
    /// accents of English ahead of the two usual ones.
    QList<QVoice> worthOffering(bool withVariants) const
    {
        static const QRegularExpression plainVariant(QStringLiteral("\\+(female|male)[23]$"));
        static const QRegularExpression usual(QStringLiteral("\\((America|Great Britain)\\)"));
        QList<QVoice> voices = m_speech.availableVoices();
        // Speech Dispatcher has this one when it has no other. It can only apologise.
        voices.removeIf([](const QVoice& voice) { return voice.name() == u"dummy"; });
        const auto rank = [current = m_speech.voice()](const QVoice& voice) {
            return std::tuple(voice.name().contains(u'+'), !voice.name().contains(usual),
                              voice != current, voice.name());
        };
        std::sort(voices.begin(), voices.end(), [&rank](const auto& left, const auto& right) {
            return rank(left) < rank(right);
        });
        const QString variantOfBest = voices.value(0).name() + u'+';
        voices.removeIf([&](const QVoice& voice) {
            const QString name = voice.name();
            return name.contains(u'+') &&
                   !(withVariants && name.startsWith(variantOfBest) && name.contains(plainVariant));
        });
        return voices;
    }

    QTextToSpeech m_speech;
    QHash<QString, QVoice> m_voices;
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice()
{
    return std::make_unique<QtVoice>();
}

} // namespace wordhall

#elif !defined(Q_OS_WIN)

std::unique_ptr<wordhall::Voice> wordhall::makeSystemVoice()
{
    return nullptr;
}

#endif
