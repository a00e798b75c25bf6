package org.ispar.window.models;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ispar.core.identity.DataId;
import org.ispar.dat.Dats;
import org.ispar.dat.image.Skin;
import org.ispar.window.draw.Batch;
import org.ispar.window.draw.Blend;
import org.ispar.window.draw.Piece;
import org.ispar.window.gpu.GlCounters;
import org.ispar.window.gpu.Mipmaps;
import org.ispar.window.gpu.Pool;
import org.ispar.window.gpu.TexturePage;
import org.ispar.window.gpu.Triangles;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;

/**
 * Every model that somebody holds. Figures share meshes, images and batches, and each goes with its
 * last owner. For the render thread.
 */
public final class GpuModels {
    /** A page holds as many images as fit in this, and at least one. */
    private static final int PAGE_BYTES = 4 << 20;

    /** The fewest layers that GL promises. */
    private static final int MAX_LAYERS = 256;

    private record Section(Object shape, int surface) {}

    private record Slot(TexturePage page, int layer) {}

    private record BatchKey(Triangles triangles, TexturePage page, Blend blend) {}

    /**
     * A claim on a model, which is there once it has been decoded. All who ordered one key have the
     * same order, and each releases it once.
     */
    public final class Order {
        private final Object key;
        private final List<Runnable> releases = new ArrayList<>();
        private volatile boolean isWanted = true;
        private @Nullable GpuModel gpuModel;

        private Order(Object key) {
            this.key = key;
        }

        public @Nullable GpuModel gpuModel() {
            return gpuModel;
        }

        public void release() {
            orders.release(key);
        }

        private void free() {
            isWanted = false;
            gpuModel = null;
            releases.reversed().forEach(Runnable::run);
        }

        private void upload(DecodedModel decoded) {
            if (isWanted) {
                gpuModel =
                        new GpuModel(
                                decoded.setup(),
                                decoded.parts().stream().map(this::upload).toList(),
                                decoded.animationMetres());
            }
        }

        private GpuModel.Part upload(DecodedModel.Part part) {
            var closeUp = part.levels().isEmpty() ? null : part.levels().getFirst().shape();
            return new GpuModel.Part(
                    part.levels().stream().map(this::upload).toList(),
                    closeUp == null ? new Vector3f() : closeUp.min(),
                    closeUp == null ? new Vector3f() : closeUp.max(),
                    part.scale());
        }

        private GpuModel.Level upload(DecodedModel.Level level) {
            var pieces = new ArrayList<Piece>();
            level.materials()
                    .forEach((surface, material) ->
                            pieces.add(upload(level.shape(), surface, material)));
            return new GpuModel.Level(
                    pieces, level.facing(), level.shape().flatNormal(), level.untilMetres());
        }

        private Piece upload(MeshTriangles shape, int index, DecodedModel.Material material) {
            var vertices = Objects.requireNonNull(shape.sections().get(index));
            var triangles =
                    hold(
                            sections,
                            new Section(shape.key(), index),
                            () -> new Triangles(counters, vertices.toFloatArray(), 3, 3, 2));
            var slot = hold(slots, material.skin(), () -> place(material.image()));
            var surface = material.skin().surface();
            var blend = Blend.of(surface, material.image().isOpaque());
            var batch =
                    hold(
                            batches,
                            new BatchKey(triangles, slot.page, blend),
                            () ->
                                    new Batch(
                                            triangles,
                                            slot.page,
                                            blend,
                                            shape.repeating().contains(index)));
            return new Piece(batch, slot.layer, Blend.opacity(surface), surface.luminosity());
        }

        private <K, V> V hold(Pool<K, V> pool, K part, Supplier<V> make) {
            releases.add(() -> pool.release(part));
            return pool.acquire(part, make);
        }
    }

    private final GlCounters counters;
    private final BackgroundLoader loader;
    private final ModelDecoder decoder;
    private final List<TexturePage> pages = new ArrayList<>();
    private final Pool<Object, Order> orders = new Pool<>(Order::free);
    private final Pool<Section, Triangles> sections = new Pool<>(Triangles::close);
    private final Pool<Skin, Slot> slots = new Pool<>(this::vacate);
    private final Pool<BatchKey, Batch> batches = new Pool<>(_ -> {});

    public GpuModels(GlCounters counters, BackgroundLoader loader, Dats dats) {
        this.counters = counters;
        this.loader = loader;
        this.decoder = new ModelDecoder(dats);
    }

    /** A Setup or a lone GfxObj, as it is stored. */
    public Order order(DataId model) {
        return order(model, with -> with.of(model));
    }

    /**
     * Equal keys must mean equal decoded models. The decoded model is made on the worker, if nobody
     * holds the model already.
     */
    public Order order(Object key, Function<ModelDecoder, DecodedModel> decoded) {
        return orders.acquire(
                key,
                () -> {
                    var order = new Order(key);
                    loader.<DecodedModel>order(
                            () -> order.isWanted ? decoded.apply(decoder) : null, order::upload);
                    return order;
                });
    }

    private Slot place(Mipmaps image) {
        var page = pages.stream().filter(one -> one.hasRoomFor(image)).findFirst().orElse(null);
        if (page == null) {
            page =
                    new TexturePage(
                            counters, image, Math.clamp(PAGE_BYTES / image.bytes(), 1, MAX_LAYERS));
            pages.add(page);
        }
        return new Slot(page, page.add(image));
    }

    private void vacate(Slot slot) {
        slot.page.remove(slot.layer);
        if (slot.page.isEmpty()) {
            pages.remove(slot.page);
            slot.page.close();
        }
    }
}
