#include "ui/widgets/background_task.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QFutureWatcher>
#include <QPointer>
#include <QProgressDialog>
#include <QPromise>
#include <QSemaphore>
#include <QTimer>
#include <QtConcurrentRun>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace wordhall {
namespace {

int watchedTasks = 0;

/// Hands over the end of a piece of work. Deleting it cancels the work.
class TaskWatcher : public QFutureWatcher<bool> {
    Q_DECLARE_TR_FUNCTIONS(BackgroundTask)

public:
    TaskWatcher(QObject* owner, const QFuture<bool>& future, const std::function<void()>& then)
        : QFutureWatcher(owner)
    {
        ++watchedTasks;
        connect(this, &QFutureWatcherBase::finished, this, [this, then] { finish(then); });
        setFuture(future);
    }

    ~TaskWatcher() override
    {
        --watchedTasks;
        cancel();
        delete m_dialog;
    }

    Q_DISABLE_COPY_MOVE(TaskWatcher)

    void showProgress()
    {
        if (m_dialog || m_hasEnded)
            return;
        m_dialog = new QProgressDialog(QApplication::activeWindow());
        m_dialog->setWindowTitle(QStringLiteral("Wordhall"));
        m_dialog->setLabelText(tr("One moment…"));
        m_dialog->setMinimumWidth(theme().px(360));
        m_dialog->setAutoReset(false);
        // It is not modal, because a modal one runs the event loop from within setValue().
        connect(this, &QFutureWatcherBase::progressValueChanged, m_dialog,
                &QProgressDialog::setValue);
        connect(m_dialog, &QProgressDialog::canceled, this, &QObject::deleteLater);
        m_dialog->setValue(progressValue());
        m_dialog->show();
    }

private:
    void finish(const std::function<void()>& then)
    {
        const bool isWanted = !isCanceled() && !(m_dialog && m_dialog->wasCanceled());
        if (isWanted && !result()) {
            showProgress();
            return m_dialog->setLabelText(tr("There is not enough memory for so many words."));
        }
        m_hasEnded = true;
        delete m_dialog;
        deleteLater();
        if (isWanted && result())
            then();
    }

    QPointer<QProgressDialog> m_dialog;
    bool m_hasEnded = false;
};

} // namespace

QThreadPool& backgroundPool()
{
    static QPointer<QThreadPool> pool;
    if (!pool) {
        pool = new QThreadPool(qApp);
        pool->setMaxThreadCount(QThread::idealThreadCount() + 2);
    }
    return *pool;
}

void runInBackground(QObject* owner, Waiting waiting, const BackgroundWork& work,
                     const std::function<void()>& then)
{
    const auto succeeded = std::make_shared<QSemaphore>();
    const QFuture<bool> future =
        QtConcurrent::run(&backgroundPool(), [work, succeeded](QPromise<bool>& promise) {
            promise.setProgressRange(0, 100);
            try {
                work([&promise](int percent) {
                    promise.setProgressValue(percent);
                    return !promise.isCanceled();
                });
            } catch (const std::bad_alloc&) {
                promise.addResult(false);
                return;
            }
            promise.addResult(true);
            succeeded->release();
#ifdef __GLIBC__
            // Reading a long log needs tens of megabytes for a moment, which glibc would keep.
            malloc_trim(0);
#endif
        });
    // Most work is over within the frame, and nearly all before a dialog would be worth showing.
    constexpr int unnoticedMs = 4;
    constexpr std::chrono::milliseconds patience(200);
    if (waiting == Waiting::WithProgress && succeeded->tryAcquire(1, unnoticedMs))
        return then();
    auto* watcher = new TaskWatcher(owner, future, then);
    if (waiting == Waiting::WithProgress)
        QTimer::singleShot(patience, watcher, &TaskWatcher::showProgress);
}

bool hasBackgroundWork()
{
    return watchedTasks > 0;
}

} // namespace wordhall
