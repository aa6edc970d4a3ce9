#include "ui/theme/theme.h"

#include <QFontDatabase>

static void linkInterfaceResources()
{
    Q_INIT_RESOURCE(interface);
}

namespace wordhall {
namespace {

Theme lightTheme()
{
    return {.kind = ThemeKind::Light,
            .paper = 0xf7f3ea,
            .surface = 0xffffff,
            .ink = 0x22252b,
            .mutedInk = 0x5a5d63,
            .line = 0xe2dbcc,
            .outline = 0x8f897c,
            .accent = 0x0b6e63,
            .onAccent = 0xffffff,
            .accentWash = 0xdff0ec,
            .danger = 0xb3261e,
            .tile = 0xf8e0a8,
            .onTile = 0x2a2416,
            .key = 0xffffff,
            .spent = 0xe4dfd3,
            .near = 0xf5a93b,
            .sky = 0xdceff2,
            .hill = 0x9ccfa9,
            .wood = 0xa9774a,
            .balloons = {0xe8604c, 0xf5a93b, 0x2f9e8f, 0x4f8fd9, 0xf2cf4a, 0xa57bd1, 0xee8fae},
            .focus = 0x22252b};
}

Theme darkTheme()
{
    return {.kind = ThemeKind::Dark,
            .paper = 0x16191d,
            .surface = 0x22262c,
            .ink = 0xf1eee6,
            .mutedInk = 0xaaaeb5,
            .line = 0x343a42,
            .outline = 0x78808b,
            .accent = 0x5ccfbe,
            .onAccent = 0x06231f,
            .accentWash = 0x1d3b38,
            .danger = 0xff9c92,
            .tile = 0xe9d19a,
            .onTile = 0x2a2416,
            .key = 0x48505b,
            .spent = 0x1f2328,
            .near = 0xeb9b2d,
            .sky = 0x1f3040,
            .hill = 0x2f5d4d,
            .wood = 0xb58a5f,
            .balloons = lightTheme().balloons,
            .focus = 0xf1eee6};
}

Theme highContrastTheme()
{
    return {.kind = ThemeKind::HighContrast,
            .paper = 0x000000u,
            .surface = 0x000000u,
            .ink = 0xffffff,
            .mutedInk = 0xe0e0e0,
            .line = 0xffffff,
            .outline = 0xffffff,
            .accent = 0xffe600,
            .onAccent = 0x000000u,
            .accentWash = 0x3d3700,
            .danger = 0xffa8a0,
            .tile = 0xffffff,
            .onTile = 0x000000u,
            .key = 0x000000u,
            .spent = 0x333333,
            .near = 0x4fc3ff,
            .sky = 0x000000u,
            .hill = 0x333333,
            .wood = 0xffffff,
            .balloons = {0xffe600, 0x4fc3ff},
            .focus = 0x00ffff,
            .focusWidth = 4};
}

/// Loaded on first use, since most players never need it.
QStringList beginnersFamilies()
{
    static const QStringList families = [] {
        QFontDatabase::addApplicationFont(QStringLiteral(":/resources/fonts/Andika-Bold.ttf"));
        return QFontDatabase::applicationFontFamilies(QFontDatabase::addApplicationFont(
            QStringLiteral(":/resources/fonts/Andika-Regular.ttf")));
    }();
    return families;
}

Theme& activeTheme()
{
    static Theme active = lightTheme();
    return active;
}

} // namespace

Theme Theme::of(ThemeKind kind)
{
    if (kind == ThemeKind::HighContrast)
        return highContrastTheme();
    return kind == ThemeKind::Dark ? darkTheme() : lightTheme();
}

void Theme::loadFonts()
{
    linkInterfaceResources();
    QFontDatabase::addApplicationFont(QStringLiteral(":/resources/fonts/Inter-Medium.otf"));
    QFontDatabase::addApplicationFont(QStringLiteral(":/resources/fonts/Inter-Bold.otf"));
}

QColor Theme::avatarColour(int number)
{
    constexpr QRgb colours[] = {0x0f766e, 0xc2410c, 0x1d5fd1, 0xbe2a6b,
                                0x4d7c0f, 0x7c3aed, 0x9a6700, 0x52606d};
    return {colours[size_t(number) % std::size(colours)]};
}

QFont Theme::font(int pixelSize, bool bold)
{
    // Windows files the medium weight under a family of its own.
    QFont font(QStringList{QStringLiteral("Inter"), QStringLiteral("Inter Medium")});
    if (theme().aids.beginnersTypeface)
        font.setFamilies(beginnersFamilies() + font.families());
    if (theme().aids.wideSpacing) {
        font.setLetterSpacing(QFont::AbsoluteSpacing, pixelSize * 0.05);
        font.setWordSpacing(pixelSize * 0.15);
    }
    font.setPixelSize(std::max(1, pixelSize));
    font.setWeight(bold ? QFont::Bold : QFont::Medium);
    font.setHintingPreference(QFont::PreferNoHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

QPalette Theme::palette() const
{
    QPalette palette(surface, paper);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, blend(mutedInk, paper, 0.3));
    }
    for (const auto role : {QPalette::Base, QPalette::AlternateBase, QPalette::ToolTipBase})
        palette.setColor(role, surface);
    palette.setColor(QPalette::ToolTipText, ink);
    palette.setColor(QPalette::PlaceholderText, mutedInk);
    palette.setColor(QPalette::BrightText, danger);
    palette.setColor(QPalette::Link, accent);
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, onAccent);
    return palette;
}

const Theme& theme()
{
    return activeTheme();
}

void setTheme(const Theme& theme)
{
    activeTheme() = theme;
}

QColor blend(const QColor& base, const QColor& tint, qreal amount)
{
    const auto mix = [amount](int from, int to) { return qRound(from + (to - from) * amount); };
    return {mix(base.red(), tint.red()), mix(base.green(), tint.green()),
            mix(base.blue(), tint.blue())};
}

} // namespace wordhall
