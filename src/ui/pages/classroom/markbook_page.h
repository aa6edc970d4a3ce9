#pragma once

#include "ui/pages/classroom/marks_page.h"

#include <memory>

namespace wordhall {

namespace Ui {
class MarkbookPage;
}

/// The tests' marks, with pupils down and weeks across.
class MarkbookPage : public MarksPage {
    Q_OBJECT

public:
    explicit MarkbookPage(Storage& storage);
    ~MarkbookPage() override;

    void present() override;

private:
    void showMarks() override;
    Printout printout() const override;
    QByteArray csv(QChar separator) const override { return book().csv(separator); }
    void openReport();

    std::unique_ptr<Ui::MarkbookPage> m_form;
};

} // namespace wordhall
