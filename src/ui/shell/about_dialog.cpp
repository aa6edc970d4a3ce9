#include "ui/shell/about_dialog.h"

#include "ui/theme/theme.h"
#include "ui_about_dialog.h"
#include "words/built_in_data.h"
#include "words/languages.h"

#include <QFile>

namespace wordhall {
namespace {

QString embeddedText(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

AboutDialog::AboutDialog(QWidget* parent) : QDialog(parent)
{
    Ui::AboutDialog form;
    form.setupUi(this);
    resize(theme().px(720), theme().px(440));
    form.wordmark->setFaces(woodTiles(QStringLiteral("WORDHALL")));
    form.version->setText(tr("Version %1").arg(QCoreApplication::applicationVersion()));

    for (const QString& language : builtInLanguages()) {
        form.licenceBox->addItem(
            tr("Licence of the word data: %1").arg(nativeLanguageName(language)),
            wordDataLicence(language));
    }
    form.licenceBox->addItem(tr("Licence of the pictures"), wordDataLicence(commonWordData));
    form.licenceBox->addItem(tr("Licence of %1").arg("Wordhall"), embeddedText(":/LICENSE"));
    form.licenceBox->addItem(tr("Licence of the typeface, Inter"),
                             embeddedText(":/resources/fonts/LICENSE.txt"));
    form.licenceBox->addItem(tr("Licence of %1").arg("Andika"),
                             embeddedText(":/resources/fonts/Andika-LICENSE.txt"));
    form.licenceBox->addItem(
        tr("Licence of %1").arg("Qt"),
        tr("Wordhall uses Qt %1 under the GNU Lesser General Public License, version 3. Qt is "
           "copyright The Qt Company Ltd. and other contributors. Its source code is at "
           "download.qt.io.")
            .arg(QLatin1String(qVersion())));
    const auto showLicence = [box = form.licenceBox, text = form.licenceText] {
        text->setPlainText(box->currentData().toString());
    };
    connect(form.licenceBox, &QComboBox::currentIndexChanged, this, showLicence);
    connect(form.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    showLicence();
}

} // namespace wordhall
