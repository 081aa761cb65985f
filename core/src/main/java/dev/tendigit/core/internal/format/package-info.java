/** The file formats that serve every model. A model adds its own through {@link dev.tendigit.core.spi.machine.MachineModel#formats}. */
@NullMarked
package dev.tendigit.core.internal.format;

import org.jspecify.annotations.NullMarked;
