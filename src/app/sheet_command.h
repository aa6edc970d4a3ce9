#pragma once

class QCommandLineParser;

namespace wordhall {

/// --sheet, and the options that belong to it.
void describeSheetArguments(QCommandLineParser& parser);
bool asksForSheet(int argc, char** argv);

/// Writes the PDF file with no window and no display, and gives the exit status.
int writeSheetAndExit(int argc, char** argv, void (*describeArguments)(QCommandLineParser&));

} // namespace wordhall
