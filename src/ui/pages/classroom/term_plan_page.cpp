#include "ui/pages/classroom/term_plan_page.h"

#include "formats/importers/importers.h"
#include "formats/table_reader.h"
#include "formats/word_list_reader.h"
#include "ui/pages/files/file_dialogs.h"
#include "ui/theme/theme.h"
#include "ui/widgets/course_menu.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/questions.h"
#include "ui_term_plan_page.h"

#include <QHeaderView>
#include <QMenu>

namespace wordhall {

TermPlanPage::TermPlanPage(Storage& storage)
    : Page(storage), m_form(std::make_unique<Ui::TermPlanPage>()),
      m_classroom(Classroom::current(storage))
{
    m_form->setupUi(this);
    addHeader();
    fillCourseMenu();
    m_form->weeks->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    connect(m_form->weeks, &QTableWidget::currentCellChanged, this, &TermPlanPage::showChoices);
    connect(m_form->fileButton, &QPushButton::clicked, this, [this] {
        takeFile(
            askForFile(this, tr("Spreadsheets") + " (" + wordFilePatterns().join(u' ') + u')'));
    });
    connect(m_form->holidayButton, &QPushButton::clicked, this, [this] {
        const bool isHoliday = m_form->weeks->currentItem()->data(Qt::UserRole).isNull();
        m_classroom.shiftPlan(chosenDay(), isHoliday ? -1 : 1);
        present();
    });
    connect(m_form->removeButton, &QPushButton::clicked, this, [this] {
        confirmLoss(this, tr("Take this week's lists out of the plan?"), tr("Remove"), [this] {
            m_classroom.dropPlannedWeek(chosenDay());
            present();
        });
    });
}

TermPlanPage::~TermPlanPage() = default;

void TermPlanPage::fillCourseMenu()
{
    auto* const menu = new QMenu(this);
    m_form->courseButton->setMenu(menu);
    const QString language = wordLanguage(storage().preferences());
    menu->addAction(tr("Choose the first lesson, for:"))->setEnabled(false);
    for (const QString& group : QStringList{QString()} + m_classroom.details().groupNames())
        addCourseMenu(menu, language, [this, language, group](const QString& id) {
            planFrom(Course::of(language), id, group);
        })->setTitle(group.isEmpty() ? tr("The whole class") : withoutMnemonics(group));
}

void TermPlanPage::planFrom(const Course& course, const QString& lessonId, const QString& group)
{
    const qsizetype first = course.placeOf(lessonId);
    const CourseStage& stage = course.stages().at(course.stageOf(first));
    const QDate start = m_classroom.planStart(group);
    QList<PlannedWeek> weeks;
    for (const CourseLesson& lesson :
         course.lessons().mid(first, stage.first + stage.count - first))
        weeks.append({*course.pack(lesson.id), group, start.addDays(7 * weeks.size())});
    take(weeks);
}

void TermPlanPage::take(const QList<PlannedWeek>& weeks)
{
    const auto isReplaced = [&weeks](const Assignment& set) { return givesWayTo(set, weeks); };
    const auto replaced = int(std::ranges::count_if(m_classroom.details().assignments, isReplaced));
    if (replaced > 0 &&
        askAboutLoss(this, tr("Replace the %n list(s) planned for these weeks?", nullptr, replaced),
                     tr("Replace"), {}) != LossAnswer::Confirmed)
        return;
    m_classroom.plan(weeks);
    present();
}

bool TermPlanPage::takeFile(const QString& path)
{
    if (path.isEmpty())
        return false;
    const Result<QList<NamedTable>> table = readTables(path);
    const Result<QList<PlannedWeek>> weeks =
        table ? planIn(*table, m_classroom.details().groupNames(), m_classroom.planStart(),
                       wordLanguage(storage().preferences()))
              : table.problem();
    emit notice({});
    if (!weeks) {
        emit notice(Problem{path, weeks.problem().line, weeks.problem().cause}.message() + u' ' +
                    tr("The plan is as it was."));
        return true;
    }
    if (const auto past = std::ranges::count_if(*weeks, &PlannedWeek::isOver); past > 0)
        emit notice(tr("Lists whose week is over were left out: %1.").arg(past));
    take(*weeks);
    return true;
}

QDate TermPlanPage::chosenDay() const
{
    return m_days.value(m_form->weeks->currentRow());
}

void TermPlanPage::present()
{
    const SchoolClass own = m_classroom.details();
    const QStringList groups = own.groupsInUse();
    QList<Assignment> sets = own.assignments;
    sets.removeIf([](const Assignment& set) { return !set.isWaiting(); });
    m_days.clear();
    QDate day = wall_clock::today();
    if (!m_classroom.thisWeeksLists().isEmpty())
        m_days.append(day);
    day = mondayOf(day);
    for (const Assignment& set : std::as_const(sets)) {
        // A week with no list is shown as a holiday.
        while (day.daysTo(set.from) >= 14 && day.daysTo(set.from) < 120)
            m_days.append(day = day.addDays(7));
        if (std::exchange(day, set.from) != set.from)
            m_days.append(day);
    }
    QTableWidget& table = *m_form->weeks;
    const int chosen = std::max(0, table.currentRow());
    table.clear();
    table.setRowCount(int(m_days.size()));
    table.setColumnCount(int(groups.size()));
    QStringList headings = groups;
    if (groups.last().isEmpty())
        headings.last() = groups.size() == 1 ? m_classroom.title() : tr("No group");
    table.setHorizontalHeaderLabels(headings);
    for (int row = 0; row < m_days.size(); ++row) {
        const QDate from = m_days.at(row);
        const bool isNow = from == wall_clock::today();
        table.setVerticalHeaderItem(
            row, new QTableWidgetItem(isNow ? tr("This week")
                                            : locale().toString(from, QStringLiteral("d MMM"))));
        const bool isHoliday = !isNow && std::ranges::count(sets, from, &Assignment::from) == 0;
        for (int column = 0; column < groups.size(); ++column) {
            const auto planned =
                std::find_if(sets.rbegin(), sets.rend(), [&](const Assignment& set) {
                    return set.from == from && set.isFor(groups.at(column));
                });
            const Assignment* const set = isNow                    ? own.weekOf(groups.at(column))
                                          : planned == sets.rend() ? nullptr
                                                                   : &*planned;
            auto* const item = new QTableWidgetItem(isHoliday ? tr("Holiday")
                                                    : set     ? set->list.title
                                                              : QString());
            QStringList words;
            for (const WordEntry& entry : set ? set->list.rows : QList<WordEntry>())
                words.append(entry.word);
            item->setData(Qt::UserRole, isHoliday ? QVariant() : words.join(", "));
            item->setForeground(isHoliday ? theme().mutedInk : theme().ink);
            table.setItem(row, column, item);
        }
    }
    table.setCurrentCell(std::min(chosen, table.rowCount() - 1), 0);
    table.setFocus();
    showChoices();
}

void TermPlanPage::showChoices()
{
    const QTableWidgetItem* const item = m_form->weeks->currentItem();
    const bool isComing = item && chosenDay() > wall_clock::today();
    const bool isHoliday = isComing && item->data(Qt::UserRole).isNull();
    m_form->details->setText(item ? item->data(Qt::UserRole).toString()
                                  : tr("Take a stage of the course, or open a spreadsheet with "
                                       "weeks as rows or columns."));
    m_form->holidayButton->setText(isHoliday ? tr("No holiday") : tr("Make it a holiday"));
    m_form->holidayButton->setEnabled(isComing);
    m_form->removeButton->setEnabled(item && !isHoliday &&
                                     (isComing || m_classroom.hasUnusedList()));
}

} // namespace wordhall
