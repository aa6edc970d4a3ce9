#include "learning/progress_event.h"
#include "support/test_registry.h"

#include <QTest>

using namespace wordhall;

class ProgressEventTest : public QObject {
    Q_OBJECT

private slots:
    void survivesJson()
    {
        const ProgressEvent event{.id = "a/1",
                                  .player = "p",
                                  .game = "spelling",
                                  .words = "Week 3",
                                  .language = "en",
                                  .secret = {"rhythm", "a beat"},
                                  .score = 4,
                                  .date = QDate(2026, 2, 2),
                                  .time = 5,
                                  .abandoned = true,
                                  .source = "pack:x",
                                  .attempt = "rythm",
                                  .isFirstAttempt = false,
                                  .misses = 2,
                                  .day = QDate(2026, 2, 1),
                                  .marks = "xo"};
        QVERIFY(ProgressEvent::fromJson(event.toJson()) == event);
    }
};

WORDHALL_TEST(ProgressEventTest)
#include "progress_event_test.moc"
