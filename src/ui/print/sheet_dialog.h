#pragma once

#include "ui/print/sheet_printout.h"

#include <QDialog>

#include <memory>

namespace wordhall {

namespace Ui {
class SheetDialog;
}

/// Makes printed sheets, and shows them as they will be printed. It deletes itself when
/// it is closed.
class SheetDialog : public QDialog {
    Q_OBJECT

public:
    struct List {
        SheetMaker maker;
        QString title;
        /// With these, it offers a copy for each of them by name.
        QStringList pupils;
    };

    /// Several lists, such as those of a class's groups, are printed in one run.
    SheetDialog(QList<List> lists, QWidget* parent);
    ~SheetDialog() override;

    /// The pages in the preview, which holds only the first two of several copies.
    const SheetPrintout& preview() const { return m_preview; }

private:
    SheetPrintout sheets(qsizetype mostCopies) const;
    void refresh();
    void showPage(int page);
    void output(QString (*send)(QWidget*, const Printout&));

    std::unique_ptr<Ui::SheetDialog> m_form;
    QList<List> m_lists;
    quint64 m_seed = Random::unseeded().next();
    SheetPrintout m_preview;
    int m_page = 0;
};

} // namespace wordhall
