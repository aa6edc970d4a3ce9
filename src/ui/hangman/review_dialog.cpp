#include "ui/hangman/review_dialog.h"

#include "ui/theme/theme.h"
#include "ui_review_dialog.h"

namespace wordhall {

ReviewDialog::ReviewDialog(const QList<ReviewedGuess>& steps, QWidget* parent) : QDialog(parent)
{
    Ui::ReviewDialog form;
    form.setupUi(this);
    const int height = parent ? parent->window()->height() * 9 / 10 : 0;
    resize(theme().px(720), std::clamp(height, theme().px(400), theme().px(600)));
    connect(form.buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    const QStringList titles{tr("You saw"), tr("Words that fitted"), tr("Your guess"),
                             tr("Best letter")};
    form.table->setColumnCount(int(titles.size()));
    form.table->setHorizontalHeaderLabels(titles);
    form.table->setRowCount(int(steps.size()));
    form.table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    form.table->horizontalHeader()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    const auto withChance = [](QChar key, double chance) {
        return tr("%1 (%2%)").arg(key).arg(qRound(100 * chance));
    };
    int bestGuesses = 0;
    for (int row = 0; row < steps.size(); ++row) {
        const ReviewedGuess& step = steps.at(row);
        const bool known = step.advice.fittingWords > 0;
        const bool wasBest = known && step.chance >= step.advice.bestChance;
        bestGuesses += int(wasBest);
        QString best = known ? withChance(step.advice.bestKey, step.advice.bestChance) : "–";
        const QStringList cells{step.before.pattern.split(QString(), Qt::SkipEmptyParts).join(u' '),
                                locale().toString(step.advice.fittingWords),
                                (step.wasHit ? "✓ " : "✗ ") +
                                    (known ? withChance(step.key, step.chance) : step.key),
                                wasBest ? "★ " + tr("Yours") : best};
        for (int column = 0; column < cells.size(); ++column)
            form.table->setItem(row, column, new QTableWidgetItem(cells.at(column)));
    }
    if (!steps.isEmpty() && steps.last().advice.fittingWords == 0) {
        form.summary->setText(
            tr("The coach does not know this word, so it cannot judge every guess."));
        return;
    }
    form.summary->setText(tr("Best choices: %1 of %2. A percentage is a letter's chance of being "
                             "in the word, judged only by what you could see.")
                              .arg(bestGuesses)
                              .arg(steps.size()));
}

} // namespace wordhall
