#include "formats/tiles/pickle_reader.h"
#include "fuzz_checks.h"

using namespace wordhall;
using namespace wordhall::fuzzing;

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QByteArray bytes = inputBytes(data, size);
    checkScores(parseScoreFile(bytes, fileName));

    // Called directly as well, so that the machine also sees what does not start like a pickle.
    if (const auto pairs = parsePickle(bytes)) {
        FUZZ_CHECK(pairs->size() <= bytes.size() / 2);
        FUZZ_CHECK(!parsePickle(bytes.left(bytes.lastIndexOf('.'))));
    }
    return 0;
}
