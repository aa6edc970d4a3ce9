#pragma once

#include "ui/shell/page.h"

namespace wordhall {

namespace Ui {
class MyWordsPage;
}

class MyWordsPage : public Page {
    Q_OBJECT

public:
    explicit MyWordsPage(Storage& storage);
    ~MyWordsPage() override;

    void present() override;

private:
    QString language() const;
    void change(MyWords::Status status);
    void removeSelected();
    void showWords();

    std::unique_ptr<Ui::MyWordsPage> m_form;
};

} // namespace wordhall
