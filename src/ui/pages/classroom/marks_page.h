#pragma once

#include "session/classroom.h"
#include "session/marks.h"
#include "ui/print/printout.h"
#include "ui/shell/page.h"

namespace wordhall {

/// What the report and the markbook share: the current class's marks, read in the background, and
/// the form's "backButton" and "exportButton".
class MarksPage : public Page {
    Q_OBJECT

public:
    explicit MarksPage(Storage& storage) : Page(storage), m_classroom(Classroom::current(storage))
    {
    }

    ~MarksPage() override;

    const Markbook& book() const { return m_book; }

protected:
    /// Columns are fitted to a class's worth of rows, since a school's would hold the window.
    static constexpr int rowsMeasured = 36;

    const Classroom& classroom() const { return m_classroom; }
    void wireButtons();
    void read();

    virtual void showMarks() = 0;
    virtual Printout printout() const = 0;
    virtual QByteArray csv(QChar separator) const = 0;

private:
    Classroom m_classroom;
    Markbook m_book;
};

} // namespace wordhall
