#include "ui/widgets/background_task.h"

#include "ui/theme/theme.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QProgressDialog>
#include <QThread>
#include <QTimer>

#include <atomic>

namespace wordhall {

bool runWithProgress(QWidget* parent, const std::function<void(const ProgressReport&)>& work)
{
    std::atomic<int> percent = 0;
    std::atomic<bool> cancelled = false;
    std::atomic<bool> outOfMemory = false;
    const std::unique_ptr<QThread> thread(QThread::create([&] {
        try {
            work([&](int done) {
                percent = done;
                return !cancelled;
            });
        } catch (const std::bad_alloc&) {
            outOfMemory = true;
        }
    }));
    thread->start();
    // Most lists are read before anyone could notice, and need no dialog.
    constexpr int unnoticedMs = 120;
    if (thread->wait(unnoticedMs) && !outOfMemory)
        return true;

    QProgressDialog dialog(parent);
    dialog.setWindowTitle(QStringLiteral("Wordhall"));
    dialog.setLabelText(QCoreApplication::translate("BackgroundTask", "Reading the words…"));
    dialog.setMinimumWidth(theme().px(360));
    dialog.setAutoReset(false);
    QObject::connect(&dialog, &QProgressDialog::canceled, &dialog, [&] { cancelled = true; });
    QEventLoop loop;
    QTimer poll;
    QObject::connect(&poll, &QTimer::timeout, &loop, [&] {
        if (thread->isFinished())
            loop.quit();
        else if (!cancelled)
            dialog.setValue(percent);
    });
    poll.start(30);
    dialog.setWindowModality(Qt::ApplicationModal);
    dialog.show();
    loop.exec();
    thread->wait();
    if (outOfMemory && !cancelled) {
        dialog.setLabelText(QCoreApplication::translate(
            "BackgroundTask", "There is not enough memory for so many words."));
        dialog.exec();
    }
    return !cancelled && !outOfMemory;
}

} // namespace wordhall
