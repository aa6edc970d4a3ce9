#include "storage/files/write_queue.h"

#include <QCoreApplication>

namespace wordhall {

WriteQueue::WriteQueue(Pace pace) : m_pace(pace)
{
    m_writer.setMaxThreadCount(1);
}

void WriteQueue::post(Job job)
{
    if (m_pace == Pace::AtOnce)
        return job()();
    ++m_unreported;
    m_writer.start([this, job = std::move(job)] {
        const auto finishJob = [this, report = job()] {
            --m_unreported;
            report();
        };
        QMetaObject::invokeMethod(this, finishJob, Qt::QueuedConnection);
    });
}

void WriteQueue::finish()
{
    while (m_unreported > 0) {
        m_writer.waitForDone();
        QCoreApplication::sendPostedEvents(this, QEvent::MetaCall);
    }
}

} // namespace wordhall
