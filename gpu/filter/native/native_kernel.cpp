#include "gpu/filter/native/native_kernel.h"

#include "gpu/filter/value_arguments.h"

namespace lw {

void readNativeKernel(Filter& filter)
{
    const std::vector<const Declaration*> kernels = filter.outline.kernels();
    if (kernels.size() != 1)
        throw SourceError({filter.source.path, 1, 1}, Tr::tr("The file must have one kernel."));
    Pass pass{*kernels.front()};
    DeclaratorParser parser(filter.preprocessed, filter.language, filter.outline.scope);
    for (const Variable& variable : parser.arguments(pass.function.arguments)) {
        Argument argument{variable};
        const Type& element = argument.type().innermost();
        if (variable.type->kind == Type::Kind::Image2d) {
            argument.role = variable.isWriteOnly ? Role::Output : Role::Input;
            argument.layout = {"rgba", Scalar::Float, 1, true};
        } else if (variable.type->kind == Type::Kind::Pointer && element.lanes == 4) {
            argument.role = variable.isConst ? Role::Input : Role::Output;
            argument.layout = PixelLayout::of("rgba", element.scalar);
        } else if (variable.type->kind == Type::Kind::Sampler) {
            argument.role = Role::Sampler;
        } else if (variable.name == "width" || variable.name == "height") {
            argument.role = variable.name == "width" ? Role::Width : Role::Height;
        } else {
            readValueArgument(argument, filter.outline.annotations, filter);
        }
        pass.arguments.push_back(argument);
    }
    if (!pass.find(Role::Output))
        throw SourceError(pass.function.at, Tr::tr("'%1' writes no image.").arg(pass.function.name));
    filter.native = {pass.function.qualifiedName,
                     {Expression::parse("lw_width", {}), Expression::parse("lw_height", {})}};
    filter.passes = {pass};
}

} // namespace lw
