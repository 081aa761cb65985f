/** What a model is made from. A model extends {@link dev.tendigit.core.spi.machine.MachineModel} and {@link dev.tendigit.core.spi.machine.Machine}. */
@NullMarked
package dev.tendigit.core.spi.machine;

import org.jspecify.annotations.NullMarked;
