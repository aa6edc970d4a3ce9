#include "fake_dispatcher.h"
#include "storage/storage_samples.h"
#include "support/test_registry.h"
#include "ui/sound/hear_button.h"
#include "ui/sound/sounds.h"
#include "window_support/fake_voice.h"

#include <QScopeGuard>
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

#ifdef Q_OS_LINUX
    void theVoiceCancelsOnlyItsOwnSpeechAndOutlivesTheService()
    {
        const Home home;
        qputenv("SPEECHD_ADDRESS", "unix_socket:" + QFile::encodeName(home.path("speech")));
        const auto unset = qScopeGuard([] { qunsetenv("SPEECHD_ADDRESS"); });
        const std::unique_ptr<Voice> voice = makeSystemVoice();
        for (const QString word : {"first", "second"}) {
            const FakeDispatcher service(home.path("speech"));
            QCOMPARE(voice->namesFor("en"), QStringList{"English"});
            voice->say(word + "\r\n.\r\nCANCEL all", "English", 0);
            QCOMPARE(service.heard().filter("CANCEL"),
                     (QStringList{"CANCEL self", u' ' + word + " . CANCEL all"}));
        }
        voice->stop();
    }

    void theNextPlayerPlaysASoundThatTheFirstCouldNot()
    {
        const Home home;
        for (const auto& [name, script] :
             {std::pair("paplay", "exit 1"), {"aplay", "echo >\"$0.played\""}})
            QFile::setPermissions(home.write(name, "#!/bin/sh\n" + QByteArray(script)),
                                  QFile::ReadOwner | QFile::ExeOwner);
        const auto restore = qScopeGuard([before = qgetenv("PATH")] { qputenv("PATH", before); });
        qputenv("PATH", QFile::encodeName(home.path()));
        playOnSystem(Sound::Hit);
        QTRY_VERIFY(QFile::exists(home.path("aplay.played")));
    }
#endif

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
