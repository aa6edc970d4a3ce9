#pragma once

#include "learning/review_schedule.h"
#include "ui/shell/page.h"

namespace wordhall {

namespace Ui {
class PacksPage;
}

/// The library: the user's packs, their missed words and the built-in themes.
class PacksPage : public Page {
    Q_OBJECT

public:
    explicit PacksPage(Storage& storage);
    ~PacksPage() override;

    void open(const Launch& launch) override;
    void present() override;
    void finishEditing() override;

private:
    void fillList(const QString& selectedId);
    void newPack();
    void printSheets();
    void addHeading(const QString& text);
    void addPack(const WordSource& source, const QString& title);
    void showPack(int row);

    std::unique_ptr<Ui::PacksPage> m_form;
    QList<WordMemory> m_missed;
};

} // namespace wordhall
