#include "ui/games/spelling/course_map.h"

#include "games/spelling/spelling_modes.h"
#include "ui/theme/shapes.h"
#include "ui/theme/theme.h"
#include "ui/widgets/background_task.h"
#include "ui/widgets/mascot.h"
#include "ui_course_map.h"
#include "words/word_facts.h"

#include <QGridLayout>
#include <QPainter>

namespace wordhall {
namespace {

class LessonStop : public QAbstractButton {
public:
    QPixmap sticker;
    bool isPassed = false;
    bool isNext = false;

    QSize minimumSizeHint() const override { return QSize(1, 1) * theme().px(Theme::target); }
    QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        const qreal side = std::min(width(), height()) * (isPassed || isNext ? 0.9 : 0.66);
        const QRectF disc((width() - side) / 2, (height() - side) / 2, side, side);
        paintBox(painter, disc, side / 2,
                 isPassed ? theme().tile
                 : isNext ? theme().accentWash
                          : theme().surface,
                 isChecked() ? theme().accent : theme().outline, theme().px(isChecked() ? 4 : 1));
        if (hasFocus())
            paintFocusRing(painter, disc, side / 2);
        if (isNext)
            return Mascot{Mascot::Feeling::Cheering}.paint(painter, disc.center(), side * 0.5);
        if (isPassed && !sticker.isNull())
            return painter.drawPixmap(disc.adjusted(side / 6, side / 6, -side / 6, -side / 6),
                                      sticker, sticker.rect());
        painter.setPen(isPassed ? theme().onTile : theme().mutedInk);
        painter.setFont(Theme::font(qRound(side * (isPassed ? 0.55 : 0.42)), true));
        painter.drawText(disc, Qt::AlignCenter, isPassed ? QStringLiteral("★") : text());
    }
};

} // namespace

CourseMap::CourseMap(Storage& storage) : Page(storage), m_form(std::make_unique<Ui::CourseMap>())
{
    m_form->setupUi(this);
    addHeader();
    (new QGridLayout(m_form->path))->setSpacing(0);
    m_form->path->installEventFilter(this);
    connect(m_form->stageBox, &QComboBox::activated, this, &CourseMap::showStage);
    connect(m_form->startButton, &QPushButton::clicked, this, &CourseMap::startFromChosen);
    connect(m_form->practiseButton, &QPushButton::clicked, this, [this] {
        const WordSource lesson{WordSource::Kind::Lesson, m_course->lessons().at(m_chosen).id,
                                m_course->language()};
        emit navigate(Launch::play({spellingModeId(SpellingMode::Practice), lesson}));
    });
}

CourseMap::~CourseMap() = default;

void CourseMap::open(const Launch& launch)
{
    m_course = &Course::of(launch.request.source ? launch.request.source->language
                                                 : wordLanguage(storage().preferences()));
    if (m_course->lessons().isEmpty())
        return emit failed(GameText::tr("There is no spelling course in this language."));
    computeInBackground(
        this, Waiting::WithProgress,
        [course = m_course, log = storage().progress().reader(storage().players().current())](
            const ProgressReport&) { return CourseProgress(*course, log.events()); },
        [this](const CourseProgress& progress) {
            m_progress = progress;
            emit opened();
        });
}

void CourseMap::present()
{
    for (const CourseStage& stage : m_course->stages())
        m_form->stageBox->addItem(tr("Age %1: %2").arg(stage.age).arg(stage.title));
    m_form->stageBox->setCurrentIndex(
        int(m_course->stageOf(std::max<qsizetype>(0, m_progress->next()))));
    m_form->stickers->setText(tr("%n sticker(s)", nullptr, int(m_progress->passedCount())));
    showStage();
}

void CourseMap::showStage()
{
    constexpr int columns = 6;
    const CourseStage& stage = m_course->stages().at(m_form->stageBox->currentIndex());
    qDeleteAll(m_form->path->findChildren<QAbstractButton*>());
    for (int at = 0; at < stage.count; ++at) {
        const qsizetype place = stage.first + at;
        const CourseLesson& lesson = m_course->lessons().at(place);
        auto* const stop = new LessonStop;
        stop->isPassed = m_progress->hasPassed(place);
        stop->isNext = place == m_progress->next();
        if (stop->isPassed)
            stop->sticker.loadFromData(
                pictureOf(lesson.stickerWord(m_course->language()), m_course->language()), "PNG");
        stop->setText(QString::number(at + 1));
        stop->setToolTip(lesson.title);
        stop->setAccessibleName(stop->isPassed ? tr("%1, passed").arg(lesson.title) : lesson.title);
        stop->setCheckable(true);
        stop->setAutoExclusive(true);
        stop->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        const int row = at / columns;
        m_form->path->findChild<QGridLayout*>()->addWidget(
            stop, row, row % 2 == 0 ? at % columns : columns - 1 - at % columns);
        connect(stop, &QAbstractButton::toggled, this,
                [this, place](bool isOn) { choose(isOn ? place : m_chosen); });
        if (at == 0 || stop->isNext) {
            stop->setChecked(true);
            stop->setFocus();
        }
    }
    m_form->path->update();
}

void CourseMap::choose(qsizetype lesson)
{
    m_chosen = lesson;
    const CourseLesson& chosen = m_course->lessons().at(lesson);
    QStringList words;
    for (const WordEntry& entry : chosen.entries())
        words.append(entry.asWritten());
    m_form->lessonTitle->setText(chosen.title);
    m_form->rule->setText(chosen.rule);
    m_form->words->setText(words.join(", "));
    m_form->startButton->setText(lesson == m_progress->next() ? tr("Play") : tr("Start from here"));
}

void CourseMap::startFromChosen()
{
    const QString mode = spellingModeId(SpellingMode::Course);
    const Profile player = storage().players().current();
    if (m_chosen != m_progress->next() && storage().players().keep(player))
        storage().progress().add({{.id = newId(),
                                   .kind = ProgressEvent::Kind::Game,
                                   .player = player.id,
                                   .game = mode,
                                   .language = m_course->language(),
                                   .lesson = m_course->lessons().at(m_chosen).id}});
    emit navigate(
        Launch::play({.mode = mode,
                      .source = WordSource::builtIn(m_course->language(), Tier::Everyday),
                      .resume = m_chosen == m_progress->next() ? GameRequest::Resume::IfSaved
                                                               : GameRequest::Resume::Never}));
}

bool CourseMap::eventFilter(QObject*, QEvent* event)
{
    if (event->type() != QEvent::Paint)
        return false;
    QPolygonF road;
    for (const QWidget* stop : m_form->path->findChildren<QAbstractButton*>())
        road.append(QRectF(stop->geometry()).center());
    QPainter painter(m_form->path);
    paintBox(painter, m_form->path->rect(), theme().px(Theme::radius),
             blend(theme().surface, theme().hill, 0.35));
    painter.setPen(roundPen(blend(theme().surface, theme().wood, 0.45),
                            std::min(m_form->path->width(), m_form->path->height()) / 22.0));
    painter.drawPolyline(road);
    return false;
}

} // namespace wordhall
