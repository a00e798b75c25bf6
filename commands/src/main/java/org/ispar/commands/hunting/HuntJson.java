package org.ispar.commands.hunting;

import org.ispar.macro.hunt.HuntReport;
import tools.jackson.core.JsonGenerator;

/** A hunt's report as JSON. */
public final class HuntJson {
    private HuntJson() {}

    public static void writeProperties(JsonGenerator json, HuntReport report) {
        json.writeStringProperty("doing", report.doing())
                .writeStringProperty("why", report.why())
                .writeBooleanProperty("failed", report.hasFailed())
                .writeNumberProperty("kills", report.kills())
                .writeNumberProperty("deaths", report.deaths())
                .writeNumberProperty("looted", report.looted())
                .writeNumberProperty("salvaged", report.salvaged())
                .writeNumberProperty("sold", report.sold())
                .writeNumberProperty("experience", report.experience())
                .writeNumberProperty("seconds", report.time().toMillis() / 1000.0)
                .writeNumberProperty("idleSeconds", report.idleTime().toMillis() / 1000.0)
                .writeNumberProperty("killsPerHour", Math.round(report.perHour(report.kills())))
                .writeNumberProperty(
                        "experiencePerHour", Math.round(report.perHour(report.experience())))
                .writeNumberProperty("lootedPerHour", Math.round(report.perHour(report.looted())));
    }
}
