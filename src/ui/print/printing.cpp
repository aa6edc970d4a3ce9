#include "ui/print/printing.h"

#include "ui/pages/files/file_dialogs.h"

#include <QCoreApplication>
#include <QPrintDialog>
#include <QPrinter>
#include <QPrinterInfo>
#include <QTimer>

namespace wordhall {

QString printWithDialog(QWidget* parent, const Printout& printout)
{
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(printout.title());
    printer.setPageSize(printout.layout().pageSize());
    printer.setPageOrientation(printout.layout().orientation());
    // The pages bring their own margins.
    printer.setFullPage(true);
    printer.setDuplex(QPrinter::DuplexNone);
    QPrintDialog dialog(&printer, parent);
    // Qt and CUPS would each apply a range of pages, so none is offered.
    dialog.setOptions(QPrintDialog::PrintToFile | QPrintDialog::PrintShowPageSize |
                      QPrintDialog::PrintCollateCopies);
    QTimer::singleShot(0, &dialog, [&dialog] {
        // Where Qt draws the dialog itself, it shows the ranges whatever the options say.
        if (auto* ranges = dialog.findChild<QWidget*>("gbPrintRange"))
            ranges->hide();
    });
    if (dialog.exec() != QDialog::Accepted)
        return {};
    const QString file = printer.outputFileName();
    const QList<int> copy =
        printout.sides(file.isEmpty() && printer.duplex() != QPrinter::DuplexNone,
                       printer.pageOrder() == QPrinter::LastPageFirst);
    QList<int> sides;
    for (int left = printer.supportsMultipleCopies() ? 1 : printer.copyCount(); left > 0; --left)
        sides += copy;
    // Qt does not say whether the print service took the job, so success is never claimed.
    if (!printout.printOn(printer, sides) ||
        (file.isEmpty() && !QPrinterInfo::availablePrinterNames().contains(printer.printerName())))
        return QCoreApplication::translate("Printing",
                                           "It could not be printed. Try saving a PDF.");
    return file.isEmpty() ? QString() : savedMessage(file);
}

QString savePdfWithDialog(QWidget* parent, const Printout& printout)
{
    return exportFile(parent, printout.title() + ".pdf", QStringLiteral("PDF (*.pdf)"),
                      printout.pdf());
}

} // namespace wordhall
