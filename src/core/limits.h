#pragma once

#include <QtGlobal>

namespace wordhall::limits {

constexpr qint64 mebibyte = qint64(1024) * 1024;
constexpr qint64 wordFileBytes = 100 * mebibyte;
constexpr qint64 webPageBytes = 10 * mebibyte;
constexpr qint64 tileFileBytes = mebibyte;
constexpr int entryLength = 64;
/// A list of up to `wholeTest` words is tested whole. From a longer one, `drawnTest` are drawn.
constexpr int wholeTest = 100;
constexpr int drawnTest = 10;
constexpr int clueLength = 500;
constexpr int tileNumber = 1000;
constexpr int rackTiles = 20;
constexpr int rackBlanks = 3;
constexpr int playerNameLength = 32;

} // namespace wordhall::limits
