#include "ui/print/printing.h"

#include "ui/files/file_dialogs.h"

#include <QCoreApplication>
#include <QPrintDialog>
#include <QPrinter>

namespace wordhall {

QString printWithDialog(QWidget* parent, const Printout& printout)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(printout.title());
    printer.setPageSize(printout.layout().pageSize());
    printer.setPageOrientation(printout.layout().orientation());
    // The pages bring their own margins.
    printer.setFullPage(true);
    QPrintDialog dialog(&printer, parent);
    dialog.setMinMax(1, printout.pageCount());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    if (!printout.printOn(printer))
        return QCoreApplication::translate("Printing",
                                           "It could not be printed. Try saving a PDF.");
    return printer.outputFileName().isEmpty()
               ? QCoreApplication::translate("Printing", "Sent to the printer.")
               : savedMessage(printer.outputFileName());
}

QString savePdfWithDialog(QWidget* parent, const Printout& printout)
{
    return exportFile(parent, printout.title() + ".pdf", QStringLiteral("PDF (*.pdf)"),
                      printout.pdf());
}

} // namespace wordhall
