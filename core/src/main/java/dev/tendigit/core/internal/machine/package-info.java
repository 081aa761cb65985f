/** What a model is made from. A model extends {@link dev.tendigit.core.internal.machine.MachineModel} and {@link dev.tendigit.core.internal.machine.Machine}. */
@NullMarked
package dev.tendigit.core.internal.machine;

import org.jspecify.annotations.NullMarked;
