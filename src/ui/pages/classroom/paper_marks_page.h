#pragma once

#include "learning/classroom/markbook.h"
#include "session/classroom.h"
#include "ui/shell/page.h"

namespace wordhall {

namespace Ui {
class PaperMarksPage;
}

/// Takes in the marks of a test that was written on paper. They are stored as the page is left.
class PaperMarksPage : public Page {
    Q_OBJECT

public:
    explicit PaperMarksPage(Storage& storage);
    ~PaperMarksPage() override;

    void present() override;
    void finishEditing() override;
    bool mayLeave() override;
    bool mayClose() override { return mayLeave(); }

private:
    void showList();

    std::unique_ptr<Ui::PaperMarksPage> m_form;
    Classroom m_classroom;
    Markbook m_book;
    /// The list in the grid, if its marks have not been stored yet.
    std::optional<Assignment> m_shown;
};

} // namespace wordhall
