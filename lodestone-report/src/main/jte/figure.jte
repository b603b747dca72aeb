@import org.lodestone.report.figure.*
@import org.lodestone.report.page.InlinePng
@import org.lodestone.report.page.PlotJson
@param Figure figure
@param int number
!{Caption caption = figure.caption();}
<figure class="${figure instanceof Plot || figure instanceof HeatMap ? "half" : "whole"}">
<h3><span>${number}</span> ${caption.title()}</h3>
@if(figure instanceof Plot plot)
<div class="plot" role="img" aria-label="${caption.title()}" data-plot="${PlotJson.of(plot)}"></div>
@elseif(figure instanceof HeatMap map)
@template.heatmap(map)
@elseif(figure instanceof Gallery gallery)
<div class="gallery" style="--tile: ${gallery.tileWidth()}px">
@for(var picture : gallery.pictures())
<div><img class="${picture.image().width() < gallery.tileWidth() ? "enlarged" : "reduced"}" alt="${picture.label()}" src="${InlinePng.of(picture.image())}">${picture.label()}</div>
@endfor
</div>
@elseif(figure instanceof Grid grid)
<div class="scroll">
<table class="grid">
<thead><tr>@for(String name : grid.header())<th>${name}</th>@endfor</tr></thead>
@for(var row : grid.rows())
<tr>@for(String cell : row)<td>${cell}</td>@endfor</tr>
@endfor
</table>
</div>
@endif
<figcaption>${caption.reading()} @if(!caption.table().isEmpty())<a href="tables/${caption.table()}.csv">Data</a>@endif</figcaption>
</figure>
