#pragma once

#include "ui/print/sheet_printout.h"

#include <QDialog>

#include <memory>

namespace wordhall {

namespace Ui {
class SheetDialog;
}

/// Makes printed sheets of one list, and shows them as they will be printed. It deletes itself when
/// it is closed.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    /// With `pupils`, it offers a copy for each of them by name.
    SheetDialog(const WordRepository& words, const QString& title, QStringList pupils,
                QWidget* parent = nullptr);
    ~SheetDialog() override;

    /// The pages in the preview, which holds only the first two of several copies.
    const SheetPrintout& preview() const { return m_preview; }

private:
    SheetOrder order() const;
    void refresh();
    void showPage(int page);
    void output(QString (*send)(QWidget*, const Printout&));

    std::unique_ptr<Ui::SheetDialog> m_form;
    SheetMaker m_maker;
    QStringList m_pupils;
    quint64 m_seed = Random::unseeded().next();
    SheetPrintout m_preview;
    int m_page = 0;
};

} // namespace wordhall
