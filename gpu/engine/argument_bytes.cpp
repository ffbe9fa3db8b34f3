#include "gpu/engine/argument_bytes.h"

#include "gpu/kernel/value_arguments.h"

#include <numeric>

namespace lw {
namespace {

int elementCount(const Argument& argument, const Variables& variables, Language language)
{
    constexpr qint64 largestTable = qint64(256) << 20;
    if (&valueTypeOf(argument) == &argument.type())
        return 1;
    if (argument.count) {
        const int count = variables.evaluateCount(*argument.count);
        if (count * valueTypeOf(argument).sizeIn(language) > largestTable)
            throw SourceError(argument.count->location(), Tr::tr("A table may hold at most 256 MB."));
        return count;
    }
    if (!isTable(argument))
        return 1;
    const size_t numbersEach = leavesOf(argument, 1, language).front().offsets.size();
    return int((variables.parameter(argument.name()).size() + numbersEach - 1) / numbersEach);
}

Numbers derivedNumbers(const std::vector<Expression>& value, const Leaf& leaf, const Variables& variables)
{
    const int lanes = leaf.number->lanes;
    Numbers numbers(leaf.offsets.size());
    for (int index = 0; index < int(numbers.size()); ++index)
        numbers[index] = variables.evaluate(value[value.size() == 1 ? 0 : index % lanes], index / lanes);
    return numbers;
}

} // namespace

QByteArray argumentBytes(const Argument& argument, const Variables& variables, Language language)
{
    const int elements = elementCount(argument, variables, language);
    const bool isWidened = isBool(argument.type()) && language == Language::OpenClC;
    QByteArray bytes(isWidened ? sizeof(qint32) : elements * valueTypeOf(argument).sizeIn(language), '\0');
    for (const Leaf& leaf : leavesOf(argument, elements, language)) {
        Numbers numbers;
        // Only while it is being looked up does `width` in its own @value mean the image's.
        if (!argument.value.empty() && argument.type().isScalar() &&
            QStringList{"width", "height", "channels"}.contains(argument.name()))
            numbers = {
                variables.evaluate(Expression::parse(argument.name(), argument.value.front().location()))};
        else if (!argument.value.empty())
            numbers = derivedNumbers(argument.value, leaf, variables);
        else if (argument.derivedFields.contains(leaf.name))
            numbers = derivedNumbers({argument.derivedFields[leaf.name]}, leaf, variables);
        else
            numbers = variables.parameter(leaf.name);
        if (numbers.size() != leaf.offsets.size()) {
            throw SourceError(argument.variable.at, Tr::tr("'%1' takes %n value(s) here, but was given %2.",
                                                           nullptr, int(leaf.offsets.size()))
                                                        .arg(leaf.name, QString::number(numbers.size())));
        }
        const Number sum = std::accumulate(numbers.begin(), numbers.end(), Number(0));
        for (size_t index = 0; index < numbers.size(); ++index) {
            storeScalar(isWidened ? Scalar::Int : leaf.number->scalar,
                        argument.normalize && sum != 0 ? numbers[index] / sum : numbers[index],
                        bytes.data() + leaf.offsets[index]);
        }
    }
    return bytes;
}

} // namespace lw
