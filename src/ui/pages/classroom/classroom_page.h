#pragma once

#include "session/classroom.h"
#include "ui/pages/classroom/homework_desk.h"
#include "ui/shell/page.h"

#include <memory>

namespace wordhall {

namespace Ui {
class ClassroomPage;
}

/// The teacher's door: a class, its week's words, and all that can be done with them.
class ClassroomPage : public Page {
    Q_OBJECT

public:
    explicit ClassroomPage(Storage& storage);
    ~ClassroomPage() override;

    void open(const Launch& launch) override;
    void present() override;

private:
    QString group() const { return m_classroom.chosenGroup(); }
    QList<Assignment> lists() const { return m_classroom.thisWeeksLists(group()); }
    void refresh();
    /// The first class is made only once there is a PIN to keep it.
    bool hasPin();
    void toggleTest();
    void switchTo(const Classroom& classroom);
    void fillClassMenu();
    void fillListMenu();
    void pasteList();
    void setList(const WordPack& words);
    GameRequest listRequest() const;
    void printSheets();
    void saveHomework();

    std::unique_ptr<Ui::ClassroomPage> m_form;
    Classroom m_classroom;
    HomeworkDesk m_desk;
};

} // namespace wordhall
