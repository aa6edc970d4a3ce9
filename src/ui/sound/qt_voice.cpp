#include "ui/sound/voice.h"

#ifdef WORDHALL_QT_SPEECH

#include <QHash>
#include <QLocale>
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
            for (const QVoice& voice : m_speech.availableVoices()) {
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

    void stop() override { m_speech.stop(); }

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

    QTextToSpeech m_speech;
    QHash<QString, QVoice> m_voices;
};

} // namespace

std::unique_ptr<Voice> makeSystemVoice()
{
    return std::make_unique<QtVoice>();
}

} // namespace wordhall

#elif defined(Q_OS_MACOS)

std::unique_ptr<wordhall::Voice> wordhall::makeSystemVoice()
{
    return nullptr;
}

#endif
