#include "support/test_registry.h"
#include "ui/sound/hear_button.h"
#include "ui/sound/sounds.h"
#include "window_support/fake_voice.h"

#include <QTest>
#include <QToolTip>
#include <QtEndian>

#include <algorithm>
#include <cstdlib>

using namespace wordhall;
using namespace wordhall::testing;

class SoundTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup()
    {
        speaker().setChoices({});
        setSoundOutput({});
        setSoundsMuted(false);
    }

    void theVoiceStartsOnFirstUseAndFollowsTheLanguage()
    {
        const FakeVoice voice({"en", "de"});
        HearButton button;
        button.setWord("Haus", "de");
        QVERIFY(!voice.hasStarted());
        button.click();
        QTRY_COMPARE(voice.last().text, "Haus");
        QCOMPARE(voice.last().voice, "de one");

        speaker().setChoices({.voices = {"de two", "en two"}});
        speaker().say("house", "en", Speaker::Pace::Slower);
        QTRY_COMPARE(voice.last().voice, "en two");
        QVERIFY(voice.last().rate < voice.said().first().rate);
    }

    void withNoVoiceTheButtonSaysHowToGetOne()
    {
        const FakeVoice voice;
        HearButton button;
        button.setWord("casa", "es");
        button.click();
        QTRY_VERIFY(QToolTip::text().contains("no voice for Español"));
        QToolTip::hideText();
        QVERIFY(voice.said().isEmpty());
    }

    void soundsAreShortAndQuiet()
    {
        for (const Sound sound : {Sound::Hit, Sound::Miss, Sound::Win}) {
            const QByteArray wave = waveOf(sound);
            QCOMPARE(qFromLittleEndian<qint32>(wave.constData() + 4), wave.size() - 8);
            QVERIFY(wave.size() < 2 * 22050);
            int peak = 0;
            for (qsizetype at = 44; at < wave.size(); at += 2)
                peak = std::max(peak, std::abs(qFromLittleEndian<qint16>(wave.constData() + at)));
            QVERIFY(peak > 1000 && peak < 8000);
        }
    }

    void muteSilencesThem()
    {
        int played = 0;
        setSoundOutput([&played](Sound) { ++played; });
        playSound(Sound::Hit);
        setSoundsMuted(true);
        playSound(Sound::Win);
        QCOMPARE(played, 1);
    }
};

WORDHALL_TEST(SoundTest)
#include "sound_test.moc"
