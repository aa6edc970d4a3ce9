// What reaches a teacher from outside: pupils' results files, and class lists.

#include "fuzz_checks.h"

#include "learning/classroom/name_list.h"
#include "learning/classroom/results_file.h"

using namespace wordhall;
using namespace wordhall::fuzzing;

namespace {

void checkResults(const Result<HomeworkResults>& results)
{
    if (!results)
        return checkProblem(results.problem());
    FUZZ_CHECK(!results->sender.id.isEmpty());
    const Result<HomeworkResults> again = parseResultsFile(writeResultsFile(*results), fileName);
    FUZZ_CHECK(again && *again == *results);
}

void checkNames(const Result<NameList>& list)
{
    if (!list)
        return checkProblem(list.problem());
    FUZZ_CHECK(!list->names.isEmpty());
    for (const QString& name : list->names)
        FUZZ_CHECK(!name.isEmpty() && name == name.simplified() && !name.contains(u'\x1B'));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    checkResults(parseResultsFile(inputBytes(data, size), fileName));
    checkNames(parseNames(inputBytes(data, size), fileName));
    return 0;
}
