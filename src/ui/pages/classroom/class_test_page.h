#pragma once

#include "session/classroom.h"
#include "ui/shell/page.h"

namespace wordhall {

namespace Ui {
class ClassTestPage;
}

/// Reads this week's words to the whole class, group by group in turn, and then shows them.
class ClassTestPage : public Page {
    Q_OBJECT

public:
    explicit ClassTestPage(Storage& storage);
    ~ClassTestPage() override;

    void present() override;

private:
    struct Item {
        QString group;
        int number = 0;
        WordEntry entry;
        QString language;
    };

    void step(int by);
    void reveal();

    std::unique_ptr<Ui::ClassTestPage> m_form;
    QList<Assignment> m_lists;
    QList<Item> m_items;
    qsizetype m_at = 0;
};

} // namespace wordhall
